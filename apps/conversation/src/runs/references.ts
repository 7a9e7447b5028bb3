import type { Hit } from '@wakil/contracts';
import { recordReference, type Reference } from '@wakil/nodes';
import type { RunReport } from './run-report';

/** Undefined unless the run was a search that completed. */
export const hitsOf = ({ run, target }: RunReport): Hit[] | undefined =>
  run.status === 'completed' && 'search' in target.call
    ? (run.result as { hits?: Hit[] } | null)?.hits
    : undefined;

export function referencesOf(report: RunReport): Reference[] {
  const { type, name } = report.target.action;
  if (report.run.status !== 'completed') return [];
  return hitsOf(report)?.map(recordReference) ?? [{ kind: type === 'page' ? 'page' : 'http', title: name }];
}
