import type { Hit, Reference } from '@wakil/contracts';
import type { Ran } from '../turns/runner';

/** Undefined unless the run was a search that completed. */
export const hitsOf = ({ run, target }: Ran): Hit[] | undefined =>
  run.status === 'completed' && 'search' in target.call
    ? (run.result as { hits?: Hit[] } | null)?.hits
    : undefined;

export const recordReference = ({ title, text, url }: Hit): Reference => ({
  kind: 'record',
  title: title || Array.from(text.slice(0, 160)).slice(0, 80).join(''),
  url,
});

export function referencesOf(ran: Ran): Reference[] {
  const { type, name } = ran.target.action;
  if (ran.run.status !== 'completed') return [];
  return hitsOf(ran)?.map(recordReference) ?? [{ kind: type === 'page' ? 'page' : 'http', title: name }];
}
