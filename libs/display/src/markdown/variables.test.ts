import { fill, filledMarkdown } from '@wakil/flow';
import fc from 'fast-check';
import { readMarkdown } from './read-blocks';

const shown = (tree) =>
  typeof tree === 'string'
    ? tree
    : `<${tree.tag}${tree.href ? ` ${tree.href}` : ''}>${tree.children.map(shown).join('')}</>`;
const read = (template: string, value: string) =>
  readMarkdown(filledMarkdown(fill(template, () => value, { language: 'en', timeZone: 'UTC' })));
const tagsOf = (tree) => (typeof tree === 'string' ? [] : [tree.tag, ...tree.children.flatMap(tagsOf)]);
const textOf = (tree) => (typeof tree === 'string' ? tree : tree.children.map(textOf).join(''));

it.each([
  ['Use `{{ a.b }}`, **{{a.b}}**', 'JD_01-4*9', '<p>Use <code>JD_01-4*9</>, <strong>JD_01-4*9</></>'],
  ['`#{{a.b}}`', 'x` **y**', '<p>#x` **y**</>'],
  ['a `{{a.b}}` b', '', '<p>a  b</>'],
  ['\\`{{a.b}}\\`', '*x*', '<p>`*x*`</>'],
  ['```json\n{{a.b}}\n```\n{{a.b}}', '{"a_b": 1}', '<pre><code>{"a_b": 1}</></><p>{"a_b": 1}</>'],
  ['~~~\n{{a.b}}\n~~~', '```\n~~~\n# x', '<pre><code>```\n~~~\n# x</></>'],
  ['[Go]({{a.b}})', 'https://x.example/a b?c=(1)', '<p><a https://x.example/a%20b?c=(1)>Go</></>'],
  ['[Go](https://x.example?q={{a.b}})', 'a b&c=1', '<p><a https://x.example?q=a%20b%26c%3D1>Go</></>'],
])('%j shows the value %j as it is', (template, value, expected) => {
  expect(read(template, value).map(shown).join('')).toBe(expected);
});

it.each([
  'a `{{a.b}}` b',
  '[`{{a.b}}`](https://x.example)',
  '```\n{{a.b}}\n```',
  '- a\n  ```\n  {{a.b}}\n  ```',
  '|a|b|\n|-|-|\n|`{{a.b}}`|c|',
])('no value adds markup to %j', (template) => {
  const marks = fc.constantFrom(...'`*|[]()\\~#x', '```', '](https://y.example)');
  const markup = (value: string) =>
    read(template, value)
      .flatMap(tagsOf)
      .filter((tag) => tag !== 'code');
  fc.assert(
    fc.property(fc.string({ unit: marks, minLength: 1 }), (value) => {
      expect(markup(value)).toEqual(markup('x'));
      expect(read(template, value).map(textOf).join('')).toContain(value);
    }),
    { seed: 1, numRuns: 200 },
  );
});
