import { Problem } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import type { RunInternals, RunRecord } from './run-record';

/**
 * A yes or an approval that names no revision is taken for the first thing that was asked. Once that has changed, it
 * may be a late second click, so it is refused. A preview sends nothing.
 */
export function requireRevisionIfChanged(
  wait: NonNullable<RunInternals['changedFor']>[number],
  { internal }: RunRecord,
  revision: number | undefined,
): void {
  if (revision === undefined && internal.changedFor?.includes(wait) && !internal.preview)
    throw new Problem('conflict', because('run.name_revision'));
}
