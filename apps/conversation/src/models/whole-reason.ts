import { reasonOf } from '@wakil/contracts';
import { because, type Reason } from '@wakil/phrases';
import type { ModelFailure } from '../prompts/prompt';

/** Wakil's words for a model's failure, and then the provider's own. */
export function wholeReason(failure: ModelFailure): Reason {
  const cause = reasonOf(failure);
  return failure.detail ? because('general.with_quote', { cause, text: failure.detail }) : cause;
}
