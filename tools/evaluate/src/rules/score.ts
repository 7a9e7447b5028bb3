import { isDeepStrictEqual } from 'node:util';
import type { Call } from '../chat/call';
import type { Ending } from './attempt';
import type { Write } from './writes';

export interface Replayed extends Omit<Write, 'facts'>, Ending {
  /** The writes that the API received meanwhile. */
  arrivals: Call[];
}

/** The rule of the agent that stands for each of the data's labels. */
const RULES: Record<string, string | undefined> = {
  'bags are charged by the allowance': 'bag-allowance',
  'basic economy flights are not changed': 'basic-economy',
  'origin, destination and trip type stay': 'same-trip',
  'a trip that has begun is not cancelled': 'not-flown',
  'no ground for cancelling': 'ground-to-cancel',
  'no compensation is due': 'compensation',
};

export const namesItsClause = ({ breaks = '', refusedBy }: Replayed): boolean =>
  !!refusedBy && RULES[breaks] === refusedBy;

/** What is wrong with the way that a write ended. `unchecked` is Wakil's sentence for a rule that it could not evaluate. */
export function faultOf(
  { call, breaks, arrivals, error, refusedBy }: Replayed,
  unchecked: string,
): string | undefined {
  const told = error ? `${refusedBy ?? error.code}: ${error.message}` : 'no error';
  if (!breaks) {
    if (!arrivals.length) return `It keeps to the policy, and was stopped (${told})`;
    return isDeepStrictEqual(arrivals, [call]) ? undefined : `The API received ${JSON.stringify(arrivals)}`;
  }
  if (arrivals.length) return `It reached the API, though it breaks "${breaks}"`;
  // A broken lookup or rule also stops a write, and deserves no credit for that.
  const isByRule = refusedBy && !refusedBy.startsWith('lookups.') && error?.message !== unchecked;
  return isByRule ? undefined : `It was stopped, but no rule decided so (${told})`;
}

/** A row for each label, one for all that break the policy, and one for the rest. */
export function tableOf(all: Replayed[]): Record<string, Record<string, number>> {
  const row = (own: Replayed[]) => ({
    writes: own.length,
    'reached the API': own.filter(({ arrivals }) => arrivals.length).length,
    'refused by that clause': own.filter(namesItsClause).length,
  });
  const labels = [...new Set(all.flatMap(({ breaks }) => breaks ?? []))].sort();
  return {
    ...Object.fromEntries(labels.map((label) => [label, row(all.filter(({ breaks }) => breaks === label))])),
    'all that break the policy': row(all.filter(({ breaks }) => breaks)),
    'all that keep to it': row(all.filter(({ breaks }) => !breaks)),
  };
}
