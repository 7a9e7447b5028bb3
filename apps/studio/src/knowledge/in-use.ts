import { ApiError } from '@wakil/client';
import { phrases } from '../language/language';

const AGENT = /^agents\.(.+)/;

/** Throws the error again, in the builder's language if it says that published agents use the source. */
export function explainUse(error: unknown): never {
  const faults = error instanceof ApiError && error.code === 'conflict' ? error.faults : [];
  const agents = faults.flatMap(({ path }) => AGENT.exec(path)?.[1] ?? []).join(', ');
  if (!agents) throw error;
  throw new Error(phrases.sources.usedByAgents(agents));
}
