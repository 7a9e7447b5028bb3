import { type Reason, wordReason } from '@wakil/phrases';

/** An expression or a text cannot be read or evaluated. Its reason never quotes a value, which may be a secret. */
export class ExpressionError extends Error {
  constructor(readonly reason: Reason) {
    super(wordReason(reason));
  }
}
