import { randomInt } from 'node:crypto';

const JAPANESE = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー`;
/** A run of digits, of Japanese, or of other letters. */
const PARTS = new RegExp(`\\d+|[${JAPANESE}]+|(?:(?![${JAPANESE}])\\p{L})+`, 'gu');
const IS_JAPANESE = new RegExp(`[${JAPANESE}]`, 'u');
/** The letters before an id's digits tell its kind, and not whose it is. */
const ID_PREFIX = /(?<![\p{L}_])\p{L}{1,2}(?=-?\d)/gu;
/** A longer run is known by its start. */
const LONGEST_JAPANESE = 40;
const PLAIN_DATE = '2001-01-01';

const DATE_OR_PART = new RegExp(`${PLAIN_DATE}|${PARTS.source}`, 'gu');

/** Random digits would make no date, so every date becomes the same one. */
export const withPlainDates = (text: string): string =>
  text.replace(/\b\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[+-][\d:]+)?)?/g, PLAIN_DATE);

const digitsLike = ({ length }: string) =>
  Array.from({ length }, (_, place) => randomInt(place ? 0 : 1, 10)).join('');

const lettersLike = ({ length }: string) =>
  Array.from({ length }, (_, place) =>
    place % 2 ? 'aeiou'[randomInt(5)] : 'bdklmnprst'[randomInt(10)],
  ).join('');

/**
 * Replaces personal values with made-up ones of the same form, so that a pattern still fits. One value gets the same
 * pseudonym wherever it stands. They are random, and so tell nothing of what they replace.
 */
export class Pseudonyms {
  private readonly byPart = new Map<string, string>();

  /** `isPublic` says whether the builder has written this word themselves. */
  constructor(private readonly isPublic: (word: string) => boolean) {}

  /** Marks all of the value as personal, and gives its pseudonym. */
  hide(value: string): string {
    const text = value.normalize('NFKC');
    for (const [part] of text.replaceAll(PLAIN_DATE, ' ').replace(ID_PREFIX, ' ').matchAll(PARTS))
      this.mark(part);
    return this.applyTo(text);
  }

  /** The text, with whatever has been marked replaced. */
  applyTo(text: string): string {
    return text.normalize('NFKC').replace(DATE_OR_PART, (part) => {
      // Japanese has no spaces, so a name may be inside a longer run.
      if (IS_JAPANESE.test(part)) return this.inJapanese(part);
      const made = this.byPart.get(part.toLowerCase());
      if (made === undefined) return part;
      return made.replace(/./g, (letter, place: number) =>
        /\p{Lu}/u.test(part[place] ?? '') ? letter.toUpperCase() : letter,
      );
    });
  }

  private mark(part: string): void {
    const key = part.toLowerCase();
    if (this.byPart.has(key)) return;
    if (/\d/.test(key)) this.byPart.set(key, this.otherThan(key, digitsLike));
    else if (this.isPublic(key)) return;
    else if (IS_JAPANESE.test(key)) this.byPart.set(key.slice(0, LONGEST_JAPANESE), '');
    else if (key.length > 1) this.byPart.set(key, this.otherThan(key, lettersLike));
  }

  private otherThan(part: string, make: (like: string) => string): string {
    for (;;) {
      const made = make(part);
      if (made !== part) return made;
    }
  }

  private inJapanese(run: string): string {
    let text = '';
    for (let start = 0; start < run.length;) {
      let length = Math.min(LONGEST_JAPANESE, run.length - start);
      while (length && !this.byPart.has(run.slice(start, start + length))) length--;
      if (length === LONGEST_JAPANESE) return text + '某'.repeat(length);
      text += length ? '某'.repeat(length) : run.charAt(start);
      start += length || 1;
    }
    return text;
  }
}
