import { parseJson } from '@wakil/json';
import { wordReason } from '@wakil/phrases';
import { compilePath, pathFault as pathReason } from '../index';

const pathFault = (path: string) => wordReason(pathReason(path)!);
import { parseXml } from '../replies/parse-xml';

const json = parseJson(
  '{"a-b":1,"a.b":2,"$id":3,"商品":[{"n":"x","p":1.2},{"n":"yy","p":2}],"big":9123456789012345677}',
);
const xml = parseXml(
  '<feed><entry><dc:creator>Ani</dc:creator><link rel="self" href="/a">A</link></entry></feed>',
  100,
);

it.each([
  ['$.a-b', [1]],
  ["$['a.b']", [2]],
  ['$id', [3]],
  ['response.商品[1].n', ['yy']],
  ['商品.0.n', ['x']],
  ['$.商品[?@.p > 1.5].n', ['yy']],
  ["$.商品[?match(@.n, 'y')].n", []],
  ["$.商品[?search(@.n, 'y')].n", ['yy']],
  ['$..n', ['x', 'yy']],
  ['$.constructor', []],
  ['$.big.*', []],
  ['$.商品[0][0]', []],
])('%s in JSON', (path, found) => expect(compilePath(path).all(json)).toEqual(found));

it.each([
  ['$.feed.entry.dc:creator', 'Ani'],
  ['$..link.@href', '/a'],
  ['$..@href', '/a'],
  ['feed.entry.link.#text', 'A'],
  ['$.feed.entry[0].dc:creator', 'Ani'],
  ['$.feed.entry[*].link.@rel', 'self'],
  ['$.feed.entry[1]', undefined],
  ["$.feed.entry.link[?@.@rel == 'self'].@href", '/a'],
  ['$.feed.*.dc:creator', 'Ani'],
  ["$..[?@.@rel == 'self'].@href", '/a'],
])('%s in XML', (path, found) => expect(compilePath(path).first(xml)).toBe(found));

it.each(['', '$.', '$[', 'a b', '$.a[?@.b = 1]', '$[?nope(@)]'])('%j is no path', (path) => {
  expect(pathFault(path)).toMatch(/not a JSONPath/);
});

it.each(['$.items[*]', '$.items[?@ == 1]', '$.items[0:]', '$..[?@ == 1]'])(
  '%s takes a very long list',
  (path) => {
    expect(compilePath(path).all({ items: Array(200_000).fill(1) }).length).toBe(200_000);
  },
);
