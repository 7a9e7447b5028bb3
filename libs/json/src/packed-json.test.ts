import { packJson, unpackJson } from './packed-json';
import { parseJson } from './parse-json';
import { stringifyJson } from './stringify-json';

const many = (count: number, item: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => item(n)).join();
const LIST = `[${many(2500, (n) => `{"id":9007199254740993${n},"tags":["a",null]}`)}]`;

it.each([
  ['a short value', '{"a":[1,"b",null,12345678901234567890]}', 0],
  ['a long list', LIST, 3],
  ['long lists inside others', `{"data":[{"rows":${LIST}},7,{"__proto__":${LIST}}],"next":null}`, 6],
  [
    'a long object',
    `{"byId":{${many(1500, (n) => `"${n === 1200 ? '__proto__' : `k${n}`}":{"n":${n}}`)}}}`,
    2,
  ],
  ['a long list too deep to look for', `${'['.repeat(9)}${LIST}${']'.repeat(9)}`, 0],
])('carries %s to another thread unchanged', (_, text, slices) => {
  const value = parseJson(text);
  const packed = structuredClone(packJson(value));
  expect(packed.slices).toHaveLength(slices);
  expect([stringifyJson(unpackJson(packed)), stringifyJson(value)]).toEqual([text, text]);
});
