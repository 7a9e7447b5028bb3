// tools/browser/src/tutorial runs these pages' commands, and follows their steps.
import { CATALOGUES, type Language, LANGUAGES } from '@wakil/phrases';
import { readFileSync } from 'node:fs';
import { commandsIn, readPage } from './pages';

const TRANSLATIONS = LANGUAGES.filter((language) => language !== 'en');

/** Each phrase that has no parameters, in every language. */
function listPhrases(parts: any[]): Record<Language, string>[] {
  if (typeof parts[0] === 'string')
    return [Object.fromEntries(LANGUAGES.map((language, index) => [language, parts[index]])) as any];
  return Object.keys(parts[0]).flatMap((key) => listPhrases(parts.map((part) => part[key])));
}
const PHRASES = ['studio', 'server'].flatMap((part) =>
  listPhrases(LANGUAGES.map((language) => CATALOGUES[language][part])),
);

const boldIn = (language: Language) =>
  [...readPage('docs/tutorial', language).matchAll(/\*\*(.+?)\*\*/gs)].map(([, name]) => name);

describe.each(['README', 'docs/tutorial'])('%s', (name) => {
  const commands = commandsIn(readPage(name, 'en'));

  it.each(TRANSLATIONS)('has the same commands in %s', (language) => {
    expect(commands.length).toBeGreaterThan(1);
    expect(commandsIn(readPage(name, language))).toEqual(commands);
  });

  it.each(LANGUAGES)('names only npm scripts that exist, in %s', (language) => {
    const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
    const named = readPage(name, language).match(/(?<=npm (run (-s )?)?)(?!run)\w[\w:]*/g);
    expect(Object.keys(scripts)).toEqual(expect.arrayContaining(named!));
  });
});

it.each(LANGUAGES)("has only the studio's own labels in bold, in the tutorial in %s", (language) => {
  const bold = boldIn(language);
  expect(bold.length).toBeGreaterThan(50);
  expect(bold.filter((name) => !PHRASES.some((phrase) => phrase[language] === name))).toEqual([]);
});

it.each(TRANSLATIONS)('names every control of the English tutorial in %s too', (language) => {
  const bold = boldIn(language);
  const isNamed = (name: string) =>
    PHRASES.some((phrase) => phrase.en === name && bold.includes(phrase[language]));
  expect(boldIn('en').filter((name) => !isNamed(name))).toEqual([]);
});

it("gives each word in the glossary the studio's own labels", () => {
  const rows = [
    ...readPage('docs/glossary', 'en').matchAll(
      /^\| \[(.+?)\][^|]+\|[^|\n]+\| ([^|\n]+?) +\| ([^|\n]+?) +\|$/gm,
    ),
  ];
  const isPhrase = ([, en, ja, id]: string[]) =>
    PHRASES.some((phrase) => phrase.en === en && phrase.ja === ja && phrase.id === id);
  expect(rows.length).toBeGreaterThan(40);
  expect(rows.filter((row) => !isPhrase(row)).map(([, word]) => word)).toEqual([]);
});
