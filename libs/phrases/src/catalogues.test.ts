import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FAULTS } from './faults';
import { CATALOGUES, LANGUAGES } from './languages';

const root = join(__dirname, '../../..');

const sourceOf = (...folders) =>
  folders
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((file) => join(root, folder, file)),
    )
    .filter((file) => /\.tsx?$/.test(file) && !file.endsWith('.test.ts'))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');

/** Each phrase by its dotted key. */
const entriesOf = (group, prefix = '') =>
  Object.entries(group).flatMap(([key, value]) =>
    typeof value === 'object' ? entriesOf(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );

const keysOf = (group) => entriesOf(group).map(([key]) => key);

/** The positions of the parameters that a phrase shows. */
function parametersOf(phrase) {
  if (typeof phrase === 'string') return [];
  const marks = ['<0>', '<1>', '<2>', '<3>'];
  return marks.filter((mark) => phrase(...marks).includes(mark));
}

test('every catalogue is listed', () => {
  expect(readdirSync(join(__dirname, 'catalogues'))).toEqual(LANGUAGES.map((language) => `${language}.ts`));
});

test.each(LANGUAGES.filter((language) => language !== 'en'))(
  '%s has the phrases of English, and shows the same parameters in each',
  (language) => {
    const outline = ({ names, server, widget, link, studio }) =>
      Object.fromEntries(
        entriesOf({ names, server, widget, link, studio }).map(([key, phrase]) => [
          key,
          parametersOf(phrase),
        ]),
      );
    expect(outline(CATALOGUES[language])).toEqual(outline(CATALOGUES.en));
  },
);

/** The parameters that a fault's wording shows, and the settings that it names. A list serves as a text too. */
function marksOf(wording) {
  if (typeof wording === 'string') return [];
  const params = new Proxy({}, { get: (_, name) => [`<${String(name)}>`] });
  return [
    ...new Set(String(wording(params, (key) => `<named ${key}>`)).match(/<named [^<>]*|<\w+>/g)),
  ].sort();
}

test.each(LANGUAGES.filter((language) => language !== 'en'))(
  '%s words every fault, with the parameters and the settings that English names',
  (language) => {
    const outline = (faults) =>
      Object.fromEntries(Object.entries(faults).map(([code, wording]) => [code, marksOf(wording)]));
    expect(outline(CATALOGUES[language].faults)).toEqual(outline(FAULTS));
  },
);

test('every fault is made somewhere', () => {
  const folders = ['apps', 'libs'].flatMap((kind) =>
    readdirSync(join(root, kind)).map((name) => `${kind}/${name}/src`),
  );
  const made =
    sourceOf(...folders.filter((folder) => folder !== 'libs/phrases/src')) +
    readFileSync(join(__dirname, 'reason.ts'), 'utf8');
  expect(Object.keys(FAULTS).filter((code) => !made.includes(`'${code}'`))).toEqual([]);
});

test('the studio uses each of its phrases', () => {
  const used = new Set(sourceOf('apps/studio/src').match(/(?<=\bphrases\.)\w+(\.\w+)?/g));
  const isUsed = (key) => used.has(key) || used.has(key.split('.')[0]);
  expect(keysOf(CATALOGUES.en.studio).filter((key) => !isUsed(key))).toEqual([]);
});

// These are also chosen by a variable, so a key counts as used wherever it is read as a member or quoted.
test.each([
  ['widget', ['apps/widget/src', 'libs/display/src']],
  ['link', ['apps/link/src']],
  [
    'server',
    [
      'libs/rules/src',
      'apps/action/src',
      'apps/conversation/src',
      'apps/session/src',
      'libs/nodes/src',
      'libs/messengers/src',
    ],
  ],
])('the %s uses each of its phrases', (part, folders) => {
  const used = new Set(sourceOf(...folders).match(/(?<=\.)\w+|(?<=')\w+(?=')/g));
  expect(keysOf(CATALOGUES.en[part]).filter((key) => !used.has(key.split('.').at(-1)))).toEqual([]);
});
