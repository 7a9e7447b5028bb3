import type { Language } from '@wakil/contracts';
import { stemmer } from 'stemmer';

const MIN_ROOT = 4;

/** Each prefix, and the first letter of a root that it may have swallowed: peng + kirim is pengirim. */
const PREFIXES: [RegExp, string[]][] = [
  [/^[mp]eng(?=[aeiou])/, ['', 'k']],
  [/^[mp]eng(?=[ghk])/, ['']],
  [/^[mp]eny(?=[aeiou])/, ['s']],
  [/^[mp]em(?=[aeiou])/, ['p', 'm']],
  [/^[mp]em(?=[bfpv])/, ['']],
  [/^[mp]en(?=[aeiou])/, ['t', 'n']],
  [/^[mp]en(?=[cdjstz])/, ['']],
  [/^[mp]e(?=[lrwy])/, ['']],
  [/^(ber|ter|per|di|ke)/, ['']],
  [/^[bp]e(?=kerja)|^[bp]el(?=ajar)/, ['']],
];

const withoutPrefix = (word: string) =>
  PREFIXES.flatMap(([prefix, letters]) =>
    prefix.test(word) ? letters.map((letter) => word.replace(prefix, letter)) : [],
  );

/** With no dictionary, an affix cannot be told from a root's own letters, so every reading is kept. */
function indonesianRoots(word: string): string[] {
  const bare = word.replace(/(?<=.{4})(kah|lah|pun)$/, '').replace(/(?<=.{4})(nya|ku|mu)$/, '');
  const unsuffixed = [bare, ...[/kan$/, /an$/, /i$/].map((suffix) => bare.replace(suffix, ''))];
  const once = [...new Set(unsuffixed)].flatMap(withoutPrefix);
  return [...unsuffixed, ...once, ...once.flatMap(withoutPrefix)].filter((root) => root.length >= MIN_ROOT);
}

/** Two words are forms of one if they share a stem. A word is among its own stems. */
export function stemsOf(word: string, language?: Language): string[] {
  // S24+ is a form of S24, so either finds the other, after itself.
  if (/[+#]$/.test(word)) return [word, word.replace(/[+#]+$/, '')];
  if (!/^[a-z]{3,30}$/.test(word)) return [word];
  return [...new Set([word, stemmer(word), ...(language === 'en' ? [] : indonesianRoots(word))])];
}
