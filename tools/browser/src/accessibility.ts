import axe from 'axe-core';
import type { Page } from 'playwright-core';

/** What axe finds wrong with the page, a line for each element. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  // Evaluated, since a page's CSP would refuse a script tag.
  await page.evaluate(axe.source);
  const { violations }: axe.AxeResults = await page.evaluate('axe.run({ preload: false })');
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
