import axe from 'axe-core';
import type { Page } from 'playwright-core';

/** Lets the page draw, and ends its transitions, since axe would take a colour that is fading in for a faint one. */
const SETTLE = `new Promise((drawn) => {
  requestAnimationFrame(() => requestAnimationFrame(drawn));
  // A tab in the background is not drawn.
  setTimeout(drawn, 1000);
}).then(() => {
  const roots = [document, ...[...document.querySelectorAll('wakil-chat')].flatMap((chat) => chat.shadowRoot ?? [])];
  for (const animation of roots.flatMap((root) => root.getAnimations()))
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
})`;

/** What axe finds wrong with the page, a line for each element. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  // Evaluated, since a page's CSP would refuse a script tag.
  if (!(await page.evaluate(`'axe' in window`))) await page.evaluate(axe.source);
  await page.evaluate(SETTLE);
  const violations: axe.Result[] = await page.evaluate(
    // Only the violations leave the page: the elements that pass take longer to describe and send than to check.
    `axe.run({ preload: false, resultTypes: ['violations'] }).then(({ violations }) => violations)`,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
