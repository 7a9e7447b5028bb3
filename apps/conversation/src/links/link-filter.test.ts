import fc from 'fast-check';
import { LinkFilter } from './link-filter';

const known = [
  'https://post.example/t?n=7',
  'https://wiki.example/東京_(都)',
  'mailto:help@post.example',
  'tel:0312',
];
const newFilter = () =>
  new LinkFilter(
    { isOwnHost: (host) => host === 'shop.example', isKnown: (link) => known.includes(link) },
    '(no link)',
  );

function filtered(deltas: string[]): string {
  const filter = newFilter();
  return deltas.map((delta) => filter.add(delta)).join('') + filter.end();
}

const KEPT = [
  'See https://shop.example/a?b=c#d, or https://shop.example.',
  '[Track](https://post.example/t?n=7 "Title") (https://post.example/t?n=7). **https://post.example/t?n=7**',
  '[https://post.example/t?n=7](https://post.example/t?n=7) <https://shop.example:8443>',
  '[東京](https://wiki.example/東京_(都))をご覧ください。https://shop.example/faqもどうぞ。',
  '[1]: https://post.example/t?n=7\n[Hours]: 9:00 to 17:00',
  '[Mail](mailto:help@post.example), help@post.example, me@shop.example or [call](tel:03-12)',
  'list[0](x), [cart](/cart), a < b, <br>, 7 // 2, R&D, @budi, 2@3.50, the https: scheme, C:\\Users',
];
const CHANGED = [
  ['[a](https://evil.example/?d=1) b', '[a]() (no link) b'],
  ['![a](//evil.example/d.png)', '![a]() (no link)'],
  ['[a](\n<https://evil.example>)', '[a]() (no link)'],
  ['[a](https&#58;evil.example)', '[a]() (no link)'],
  ['[a](mailto:x@evil.example?body=d)', '[a]() (no link)'],
  ['[a](mailto:help@post.example?cc=x@evil.example)', '[a]() (no link)'],
  ['[a](tel:0900)', '[a]() (no link)'],
  ['[a](https://shop.example\u00a0@evil.example)', '[a]() (no link)'],
  ['[a](https://evil.example)(//evil.example)', '[a]() (no link)((no link))'],
  ['> [a]:\n> https://evil.example/d', '> [a] (no link)'],
  ['<https://evil.example/d>, <ftp://evil.example>', '(no link), (no link)'],
  ['HTTPS://evil.example/d. www.evil.example/d', '(no link). (no link)'],
  ['https\\://evil.example xhttps://evil.example', '(no link) xhttps:(no link)'],
  ['https&#58;&sol;/evil.example', 'https&amp;#58;&amp;sol;/evil.example'],
  ['https://shop.example@evil.example/d', '(no link)'],
  ['https://shop.example\\@evil.example/d', '(no link)'],
  ['https://shop.example.evil.example https://myshop.example', '(no link) (no link)'],
  ['https://shоp.example/d', '(no link)'],
  ['https://shop.example。evil.example', 'https://shop.example 。evil.example'],
  ['https://post.example/t?n=7&d=1 https://post.example/t', '(no link) (no link)'],
  ['https://post.example/t?n=7をどうぞ', 'https://post.example/t?n=7 をどうぞ'],
  ['https://shop.example/*https://evil.example', 'https://shop.example/*(no link)'],
  ['a](https://shop.example).evil.example', 'a](https://shop.example/) .evil.example'],
  ['data@evil.example', 'data＠evil.example'],
];

it.each([...KEPT.map((text) => [text, text]), ...CHANGED])(
  'shows %j as %j, however it is split',
  (text, shown) => {
    expect([filtered([text]), filtered([...text])]).toEqual([shown, shown]);
  },
);

it('gives the same for any mix of these and any split', () => {
  const pieces = [...KEPT, ...CHANGED.flat()].flatMap((text) => text.split(/(?=[ [\]()/:])/));
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 12 }), (deltas) => {
      expect(filtered(deltas)).toBe(filtered([deltas.join('')]));
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('holds back only a word that may be a link, and never an endless one', () => {
  const filter = newFilter();
  const deltas = ['Go with', ' [this', '] or ht', 'tps://shop.example/a', ' now https://', 'x'.repeat(2041)];
  expect(deltas.map((delta) => filter.add(delta))).toEqual([
    'Go with',
    ' [this',
    '] or ',
    '',
    'https://shop.example/a now ',
    ' (no link) x',
  ]);
});
