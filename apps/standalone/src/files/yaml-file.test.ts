import { parseJson, stringifyJson } from '@wakil/json';
import fc from 'fast-check';
import { describeFault, YamlFile } from './yaml-file';
import { yamlText } from './yaml-text';

const read = (text: string) => stringifyJson(new YamlFile('a.yaml', text).value);

describe('a YAML file', () => {
  it('reads the same with CRLF, unseen spaces, or no last line break', () => {
    const clean = 'name: Shop\nbody: |\n  one\n\n  two\n';
    for (const text of [clean, clean.replaceAll('\n', ' \t\r\n'), clean.trimEnd(), `${clean}\n \n`])
      expect(read(text)).toBe('{"name":"Shop","body":"one\\n\\ntwo\\n"}');
  });

  it('keeps every digit of a number, a code and a phone number', () => {
    expect(read('[9123456789012345677, 0812, +6281, .5, 1e3, {007: 1}, no]')).toBe(
      '[9123456789012345677,"0812","+6281",0.5,1000,{"007":1},"no"]',
    );
  });

  it('reads back whatever was written', () => {
    const unit = fc.constantFrom(...' \n\t\r#:-"\'0a届\u3000\u00a0\u0085\u2028\ufeff\\<|');
    fc.assert(
      fc.property(
        fc.dictionary(fc.string({ unit }), fc.string({ unit, maxLength: 60, size: 'max' })),
        (texts) => {
          const value = { texts, long: parseJson('9123456789012345677'), '<<': 'kept' };
          expect(read(yamlText(value))).toBe(stringifyJson(value));
        },
      ),
      { seed: 9, numRuns: 500 },
    );
  });

  it("names a field's line, or the nearest one that is there", () => {
    const file = new YamlFile(
      'a.yaml',
      'name: A\nactions:\n  - id: a\n  - id: b\n    request:\n      url: x\n',
    );
    const lines = ['actions[1].request.url', 'actions[1].name', 'flow'].map(
      (path) => file.locate({ path, message: '' }).line,
    );
    expect(lines).toEqual([6, 4, 1]);
  });

  it('takes a closing bracket under its field, and leaves one in a block of text alone', () => {
    expect(read('a: [\n  1,\n]\nb:\n  c: {\n    d: 2\n  }\ne: |\n  {\n  }\n')).toBe(
      '{"a":[1],"b":{"c":{"d":2}},"e":"{\\n}\\n"}',
    );
  });

  it('takes a byte-order mark that a comment was put in front of', () => {
    expect(read('# schema\n\uFEFFname: A\n')).toBe('{"name":"A"}');
  });

  it('merges keys, and finds a field behind an alias', () => {
    const text = 'a: &a\n  "url": x\nb: *a\nc: { <<: *a, 1.0: 9123456789012345677 }\n';
    expect(read(text)).toBe('{"a":{"url":"x"},"b":{"url":"x"},"c":{"url":"x","1.0":9123456789012345677}}');
    expect(new YamlFile('a.yaml', text).locate({ path: 'b.url', message: '' })).toMatchObject({
      line: 2,
      column: 3,
    });
  });

  it.each([
    ['name: A\nname: B\n', /^a.yaml:2:1: Map keys must be unique/],
    ['name: A\n---\nname: B\n', /^a.yaml:2:1: Put each document/],
    ['name: A\nflow:\n\tstart: a\n', /^a.yaml:3:1: Tabs/],
    ['name: "A\nlanguage: en\n', /^a.yaml:2:1: A quote or a bracket above is not closed/],
    ['hosts: [a\nlanguage: en\n', /^a.yaml:2:1: A quote or a bracket above is not closed/],
    ['name: A\ngreeting:hi\n\nlanguage: en\n', /^a.yaml:2:1: .*space after the colon/],
    ["name: 'it's'\n", /^a.yaml:1:.*double quotes/],
    ['name: !Hola amigo\n', /^a.yaml:1:.*starts with "!"/],
    ['name: it\u0092s\n', /^a.yaml:1:.*control character/],
    ['name: *lost\n', /lost/],
    ['a: [\n\t]\n', /^a.yaml:2:2: /],
    ['a: &a [*a]\n', /alias/],
    [
      Array.from(
        { length: 40 },
        (_, at) => `l${at}: &l${at} [${at ? `*l${at - 1}, *l${at - 1}` : 'x'}]`,
      ).join('\n'),
      /alias/,
    ],
  ])('refuses %j', (text, fault) => {
    expect(new YamlFile('a.yaml', text).faults.map(describeFault)).toEqual([expect.stringMatching(fault)]);
  });
});

it('leaves the brackets in a block of text alone when it takes one right under its field', () => {
  const text =
    'a:\n  hosts: [\n    one\n  ]\n  body: |\n    {\n      "b": [\n      ]\n    }\n  empty:\n  more: {\n    c: 1\n  }\n';
  expect(new YamlFile('a.yaml', text).value).toEqual({
    a: { hosts: ['one'], body: '{\n  "b": [\n  ]\n}\n', empty: null, more: { c: 1 } },
  });
});

it.each(['```yaml\nname: Shop\n```', 'name:\u00a0Shop\nlanguage: en'])(
  'names the likely cause of %j',
  (text) => {
    expect(new YamlFile('a.yaml', text).faults[0].message).toContain('Remove any ``` around the file');
  },
);
