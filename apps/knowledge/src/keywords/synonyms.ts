import { phrasesInGroup } from '@wakil/contracts';
import { stemsOf } from './stems';
import { termsOf } from './terms';

/** The most words of a query that are tried as one phrase. */
const LONGEST_PHRASE = 8;

interface Phrase {
  words: string[];
  /** In Japanese, its pairs of characters, which find it where a record divides it into other words. */
  pairs: string[];
}

function phraseOf(text: string): Phrase {
  const words = termsOf(text, 'word');
  return { words, pairs: words.some((word) => /[a-z\d]/.test(word)) ? [] : termsOf(text, 'pair') };
}

/** The words closed up, with each stem of the last, so that "sofa beds" is looked up as "sofa bed". */
const keysOf = (words: string[], stems: string[]) => stems.map((stem) => words.slice(0, -1).join('') + stem);

/** Groups of words and phrases, each of which finds the others of its group. */
export class Synonyms {
  private readonly byKey = new Map<string, { phrase: Phrase; group: Phrase[] }[]>();

  constructor(groups: string[]) {
    for (const written of groups) {
      const group = phrasesInGroup(written)
        .map(phraseOf)
        .filter(({ words }) => words.length);
      for (const phrase of group)
        for (const key of keysOf(phrase.words, stemsOf(phrase.words.at(-1) as string, 'en')))
          if (!this.byKey.get(key)?.push({ phrase, group })) this.byKey.set(key, [{ phrase, group }]);
    }
  }

  /** For each term of a query that is part of a listed phrase, the sets of terms that may stand in its place. */
  of(words: string[]): Map<string, Set<string[]>> {
    const found = new Map<string, Set<string[]>>();
    for (const [last, word] of words.entries()) {
      const stems = stemsOf(word);
      for (let first = Math.max(0, last + 1 - LONGEST_PHRASE); first <= last; first++) {
        const asked = words.slice(first, last + 1);
        for (const { phrase, group } of keysOf(asked, stems).flatMap((key) => this.byKey.get(key) ?? [])) {
          const others = group
            .filter((other) => other !== phrase)
            .flatMap((other) => (other.pairs.length ? [other.words, other.pairs] : [other.words]));
          for (const term of [...asked, ...phrase.pairs])
            found.set(term, new Set([...(found.get(term) ?? []), ...others]));
        }
      }
    }
    return found;
  }
}
