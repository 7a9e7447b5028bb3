import { because } from '@wakil/phrases';
import { ExpressionError } from '../expression-error';

export const MAX_CHARACTERS = 20_000;
const MAX_MS = 250;

export const textTooLong = (): ExpressionError =>
  new ExpressionError(because('expression.text_too_long', { limit: MAX_CHARACTERS }));

/** The time that some texts may take to fill, between them. */
export class TextBudget {
  private leftMs = MAX_MS;

  spend<Filled>(fill: (leftMs: number) => Filled): Filled {
    if (this.leftMs <= 0) throw textTooLong();
    const start = performance.now();
    try {
      return fill(this.leftMs);
    } finally {
      this.leftMs -= performance.now() - start;
    }
  }
}
