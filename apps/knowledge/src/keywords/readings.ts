import { standardSpellingsOf } from './chat-spelling';
import { CHAT_WORDS, SHOP_TALK } from './chat-words';
import type { Placed, Reading } from './count-matches';
import { ASKING_WEIGHT, isAsking, type Query } from './query';
import { oneSlipFrom } from './slips';
import { Synonyms } from './synonyms';
import { hasForm, hasStem, hasWord } from './vocabulary';

/** What a synonym counts for, beside the word as it was asked. */
const SYNONYM = 0.8;
/** Of one query, so that a long text of unknown words takes no long time. */
const MAX_GUESSED_WORDS = 32;
const shopTalk = new Synonyms(SHOP_TALK);

export interface ReadTerm {
  weight: number;
  /** For each part that is searched. */
  readings: Reading[][];
  /** No record has the word in any form or other reading, so it matches only words that are a slip away. */
  isCorrected: boolean;
}

const weighed = (weight: number, phrases: Iterable<string[]> = []) =>
  Array.from(phrases, (terms): Reading => ({ terms, weight }));

/** Reads each term as it was typed, as its synonyms and standard spellings, and as what it may be a slip for. */
export function readingsOf(parts: Placed[], { terms, words, correctable }: Query): ReadTerm[] {
  const lists = new Set([shopTalk, ...parts.flatMap(({ synonyms }) => synonyms ?? [])]);
  const listed = new Map([...lists].map((list) => [list, list.of(words)]));
  let guessed = 0;
  return Array.from(terms, ([term, weight]): ReadTerm => {
    const isUnknown = /^[a-z]/.test(term) && !hasWord(parts, term) && guessed++ < MAX_GUESSED_WORDS;
    const mayBeSlip = isUnknown && correctable.has(term) && !CHAT_WORDS.has(term);
    const spellings = isUnknown ? standardSpellingsOf(term, mayBeSlip) : CHAT_WORDS.get(term);
    const indonesian = [...weighed(1, spellings), ...weighed(SYNONYM, listed.get(shopTalk)?.get(term))];
    const readings = parts.map(({ synonyms, language }) => [
      ...weighed(1, [[term]]),
      ...weighed(SYNONYM, synonyms && listed.get(synonyms)?.get(term)),
      ...(language === 'en' ? [] : indonesian),
    ]);
    if (!mayBeSlip) return { weight, readings, isCorrected: false };
    const meant = [...oneSlipFrom(term)].filter((word) => parts.some((part) => hasStem(part, word)));
    const corrections = meant.map((word): Reading => ({ terms: [word], weight: 1 }));
    const isCorrected = !parts.some((part, place) =>
      readings[place]?.some((reading) => reading.terms.every((word) => hasForm(part, word))),
    );
    return {
      weight: meant.length && meant.every(isAsking) ? Math.min(weight, ASKING_WEIGHT) : weight,
      readings: readings.map((others) => [...others, ...corrections]),
      isCorrected,
    };
  });
}
