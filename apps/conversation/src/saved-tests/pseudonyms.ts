import { randomInt } from 'node:crypto';

const JAPANESE = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー`;
/** A run of digits, of Japanese, or of other letters. */
const PARTS = new RegExp(`\\d+|[${JAPANESE}]+|(?:(?![${JAPANESE}])\\p{L})+`, 'gu');
const IS_JAPANESE = new RegExp(`[${JAPANESE}]`, 'u');
/** So few letters are the prefix of an id, or too common to be a name. */
const FEW_LETTERS = 2;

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
    for (const [part] of text.matchAll(PARTS)) this.mark(part);
    return this.applyTo(text);
  }

  /** The text, with whatever has been marked replaced. */
  applyTo(text: string): string {
    return text.normalize('NFKC').replace(PARTS, (part) => {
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
    else if (IS_JAPANESE.test(key)) this.byPart.set(key, '某'.repeat(Math.min(key.length, 8)));
    else if (key.length > FEW_LETTERS) this.byPart.set(key, this.otherThan(key, lettersLike));
  }

  private otherThan(part: string, make: (like: string) => string): string {
    for (;;) {
      const made = make(part);
      if (made !== part) return made;
    }
  }

  private inJapanese(run: string): string {
    const inside = [...this.byPart]
      .filter(([part]) => run.includes(part))
      .sort(([a], [b]) => b.length - a.length);
    return inside.reduce((text, [part, made]) => text.replaceAll(part, made), run);
  }
}
