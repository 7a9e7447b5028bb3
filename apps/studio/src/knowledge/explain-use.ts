import { ApiError } from '@wakil/client';
import { paramsIf } from '@wakil/phrases';
import { phrases } from '../language/language';

/** Throws the error again, in the builder's language if it says that published agents use the source. */
export function explainUse(error: unknown): never {
  const inUse = error instanceof ApiError && paramsIf('source.in_use', error.reason);
  if (!inUse) throw error;
  throw new Error(phrases.sources.usedByAgents(inUse.agents.join(', ')));
}
