import { Pace } from '@wakil/background';
import { cleanAhead, cleanText } from './clean-text';

const LAYOUTS = [
  ['<p>a <b>b</b>c</p><p>\n d &lt; e</p>', 'a bc\n\nd < e'],
  ['<ol><li>a<ul><li>b</ul><li>c</ol>d', '1. a\n- b\n2. c\n\nd'],
  ['<head><title>t</title><style>p{}</style></head><svg/>a<br>b<svg><text>c</text></svg>', 'a\nb'],
  ['<p>a</p><pre>b\n  c</pre>', 'a\n\nb\n  c'],
];

test.each(LAYOUTS)('%j reads as %j', (html, text) => expect(cleanText(html)).toBe(text));

// A quadratic reader would take minutes over each of these.
test.each(['<b>', '<div>', '<ul><li>', '<table><tr><td>', '<b></i>', '<a href="x">', '<blockquote>'])(
  'the words after a million of %s are kept',
  (tag) => expect(cleanText(`<p>first</p>${tag.repeat(1_000_000)}last`)).toMatch(/^first\n\n(- )?last$/),
);

test('a long text is read in pieces with other work between them, to the same result', async () => {
  const html = LAYOUTS.map(([one]) => one)
    .join('')
    .repeat(20_000);
  let others = 0;
  const other = setInterval(() => others++);
  const clean = await cleanAhead([html], new Pace()).finally(() => clearInterval(other));
  expect(others).toBeGreaterThan(0);
  expect(clean(html) === cleanText(html)).toBe(true);
});
