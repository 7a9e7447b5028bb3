import { because } from '@wakil/phrases';
import { ExpressionError } from './expression-error';

/** A step is about 0.1 µs at most. After changing a cost, run `npm run bench -- expressions`. */
export const MAX_STEPS = 500_000;
/** For listing one member of an object, which is slow in a large one. */
export const MEMBER_STEPS = 15;
const CHARACTERS_PER_STEP = 20;
const COMPARISONS_PER_STEP = 200;

/** The work that some expressions may do between them. It counts steps, so the verdict does not depend on the machine. */
export class Budget {
  private left = MAX_STEPS;
  // Made once, since CEL goes on with a loop after an error in its body.
  private refusal?: ExpressionError;

  get isSpent(): boolean {
    return this.left < 0;
  }

  spend(steps: number): void {
    if ((this.left -= steps) >= 0) return;
    throw (this.refusal ??= new ExpressionError(because('expression.too_costly', { limit: MAX_STEPS })));
  }

  /** At worst, a search compares all that is sought at each place in the text. */
  spendOnSearch(text: string, sought: string): void {
    this.spend((text.length * sought.length) / COMPARISONS_PER_STEP);
  }

  /** For going through a text or a list once. */
  spendOn(value: unknown): void {
    if (Array.isArray(value)) this.spend(value.length);
    else if (typeof value === 'string') this.spend(value.length / CHARACTERS_PER_STEP);
    // Bytes may be read as JSON.
    else if (value instanceof Uint8Array) this.spend(value.length / 2);
  }
}
