import fc from 'fast-check';
import { marked } from 'marked';
import { readMarkdown } from './read-blocks';
import { safeLink } from './safe-link';

function toHtml(tree): string {
  if (typeof tree === 'string') return tree;
  const { tag, children, ...attributes } = tree;
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined && value !== 1)
    .map(([name, value]) => ` ${name}="${value}"`);
  const inner = /^(br|hr)$/.test(tag) ? '' : `${children.map(toHtml).join('')}</${tag}>`;
  return `<${tag}${written.join('')}>${inner}`;
}
const html = (text: string) => readMarkdown(text).map(toHtml).join('');
const textOf = (tree) => (typeof tree === 'string' ? tree : tree.children.map(textOf).join(''));

/** Without what differs on purpose or cannot be seen: tight lists, line ends between tags, a code's language. */
const comparable = (markup: string) =>
  markup
    .replace(/<\/p>\n?<p>/g, '¶')
    .replace(/<\/?p>| class="language-\w+"/g, '')
    .replace(/\n(?=<|$)|(?<=>)\n/g, '')
    .replaceAll('&amp;', '&');

it.each([
  'Returns are **free** within *30 days*, ~~never~~ __always__ _so_.',
  '***Both***, **bold with *italic* inside**, **ends *so***, ***starts* so**, **_mixed_**',
  'Shipping is $5, or free from $60. 2 * 3 * 4, order_item_id, ~5 days, card ****1234',
  'An **unfinished reply, with `a tick and [a bracket',
  'One line\nand the next\r\n\r\nA paragraph',
  'Use `a * b * c` and `` a`b ``',
  '[The *help* page](https://shop.example/a_(b)?x=1&y=2), <https://shop.example/c>',
  'See https://shop.example/a_b_c?x=1. Or (https://shop.example/d), **https://shop.example/e**',
  '\\*not\\* \\[a\\]\\(link\\) 1\\. \\\\',
  'You can:\n- track\n- return\n  it\n\nDone',
  '3. three\n4. four\n   - inner\n   - more\n5. five',
  '1. **One**\n\n   More of it\n\n2. Two\n\n* other\n\t* tabbed',
  '> quoted\n> - item\n\n---\n\nafter',
  '```js\nconst a = **b**;\n\n  c\n```\nafter',
  '```\nnever closed',
  'Prices:\n| Item | Price | Stock |\n| --- | ---: | :-: |\n| **Tent** | $219 | |\n| a \\| b | 2 | 3 |\n\nafter',
  '全国どこでも**送料無料**です',
])('reads %j as marked does', (text) => {
  expect(comparable(html(text))).toBe(comparable(marked.parse(text, { breaks: true }) as string));
});

it.each([
  ['a<br>b<BR />c', '<p>a<br>b<br>c</p>'],
  [
    'Q&amp;A &yen;5 &#36;5 &#x41; &amp;lt; \\&amp; &nope; &#0; &#9999999;',
    '<p>Q&A ¥5 $5 A &lt; &amp; &nope; &#0; &#9999999;</p>',
  ],
  ['## Returns', '<p><strong>Returns</strong></p>'],
  ['![a secret](https://other.example/?q=1)', '<p>a secret</p>'],
  ['**「送料」**は無料', '<p><strong>「送料」</strong>は無料</p>'],
  ['https://a.example/xをご覧', '<p><a href="https://a.example/x">https://a.example/x</a>をご覧</p>'],
  ['[Track](https://a.example/A\\-1)', '<p><a href="https://a.example/A-1">Track</a></p>'],
])('reads %j for a chat', (text, expected) => expect(html(text)).toBe(expected));

it("gives back a variable's value as it was, once its punctuation is escaped", () => {
  const value = fc.string({ minLength: 1 }).filter((text) => text === text.trim());
  fc.assert(
    fc.property(value, (text) => {
      const [paragraph] = readMarkdown(text.replace(/[!-/:-@[-`{-~]/g, '\\$&'));
      expect([paragraph.tag, paragraph.children.join('')]).toEqual(['p', text]);
    }),
    { seed: 7, numRuns: 500 },
  );
});

it.each(['> ', '- ', '*a ', '[', '**_'])('keeps the words after 5,000 of %j', (marks) => {
  expect(
    readMarkdown(`${marks.repeat(5000)}end`)
      .map(textOf)
      .join(''),
  ).toMatch(/end$/);
});

it.each(['javascript:alert(1)', ' javascript:alert(1)', 'data:text/html,x', '//other.example', '/cart'])(
  'makes no link to %j',
  (target) => expect(safeLink(target)).toBeUndefined(),
);
