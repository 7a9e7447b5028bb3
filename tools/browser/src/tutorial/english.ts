import type { Page } from 'playwright-core';

/** What a person can read or have read out, in the page and the widget. Code and typed values are left out. */
const READ_TEXTS = `(() => {
  const texts = [document.title];
  function read(parent) {
    let run = '';
    for (const node of parent.childNodes) {
      // React draws one sentence as several text nodes.
      run += node.nodeType === Node.TEXT_NODE ? node.data : '\\n';
      if (node.nodeType !== Node.ELEMENT_NODE) continue;
      if (getComputedStyle(node).display === 'none') continue;
      for (const name of ['aria-label', 'aria-roledescription', 'title', 'placeholder', 'alt'])
        texts.push(node.getAttribute(name) ?? '');
      if (!node.matches('pre, code, .code, textarea')) read(node.shadowRoot ?? node);
    }
    texts.push(run);
  }
  read(document.body);
  return texts;
})()`;

const SENTENCE = /[A-Za-z][A-Za-z'’]*(?:,? [A-Za-z][A-Za-z'’]*){2,}/g;

/** Each run of three or more Latin words on the page. */
export async function englishOn(page: Page): Promise<string[]> {
  const texts = await page.evaluate<string[]>(READ_TEXTS);
  return texts.flatMap((text) => text.match(SENTENCE) ?? []);
}
