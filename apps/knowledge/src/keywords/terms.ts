import { withUsualKanji } from './variant-kanji';

/**
 * A `word` is as the language divides it. A `code` is a word with hyphens, closed up, such as an SKU. A `pair`
 * is two Japanese characters and a `kanji` is one: they find a word that the dictionary divided another way.
 */
export type TermKind = 'word' | 'code' | 'pair' | 'kanji';

const JAPANESE = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー`;
const LETTERS = String.raw`(?:[a-z\d]|(?![\0-\x7f${JAPANESE}])[\p{L}\p{N}\p{M}]){1,100}`;
/** As in S24+, C++ and C#, but not between two words. */
const SIGN = String.raw`(?:\+\+|\+(?![a-z\d])|(?<=\b[a-z])#(?![a-z\d]))?`;
// Node 20's segmenter takes quadratic time, so it is given short runs.
const RUN = new RegExp(`([${JAPANESE}]{1,500})|${LETTERS}(?:[-_/&]${LETTERS}){0,10}${SIGN}`, 'gu');
const JOINER = /[-_/&]/;
const KANJI = /\p{sc=Han}/u;
const segmenter = new Intl.Segmenter('ja', { granularity: 'word' });

function fold(text: string): string {
  const lower = /[^\n -~]/.test(text)
    ? withUsualKanji(text)
        // NFKC would join their letters to the name before them.
        .replace(/[™℠]/g, ' ')
        .normalize('NFKC')
        .toLowerCase()
        .normalize('NFD')
        .replace(/[\u0300-\u036f]|\u00ad|\p{Variation_Selector}/gu, '')
        .normalize('NFC')
        .replace(/[\u2010-\u2013\u2212]/g, '-')
    : text.toLowerCase();
  return lower.replace(/['’]s\b|(?<=n)['’](?=t\b)/g, '');
}

const toHiragana = (text: string) =>
  text.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

function readJapanese(run: string, take: (term: string, kind: TermKind) => void): void {
  // Folded after it is divided, since the dictionary knows a loanword only in katakana.
  for (const { segment } of segmenter.segment(run))
    take(toHiragana(segment).replace(/(?<=...)ー$/, ''), 'word');
  let previous = '';
  for (const character of toHiragana(run)) {
    if (previous) take(`~${previous}${character}`, 'pair');
    if (KANJI.test(character)) take(`~${character}`, 'kanji');
    previous = character;
  }
}

/** The one reading of a text, for records and queries alike. */
export function readTerms(text: string, take: (term: string, kind: TermKind) => void): void {
  for (const [run, japanese] of fold(text).matchAll(RUN)) {
    if (japanese) readJapanese(run, take);
    else if (!JOINER.test(run)) take(run, 'word');
    else {
      const words = run.split(JOINER);
      for (const word of words) take(word, 'word');
      take(words.join(''), 'code');
    }
  }
}

export function termsOf(text: string, wanted: TermKind): string[] {
  const terms: string[] = [];
  readTerms(text, (term, kind) => {
    if (kind === wanted) terms.push(term);
  });
  return terms;
}
