import { idAt } from '@wakil/contracts';
import { daysAgo, type Trim } from '@wakil/service';
import type { Settings } from '@wakil/settings';
import { LOCK_OF_KEY } from './share-ledger';

/** The log keeps its own record of a run. */
export function trims({ limits, retentionDays = Infinity }: Settings): Trim[] {
  const cutoff = daysAgo(Math.min(limits.keptRunDays, retentionDays));
  return [
    { table: 'idempotency', where: 'created_at < $1', values: [daysAgo(1)] },
    { table: 'shares', where: 'kept_until < $1', values: [new Date()] },
    {
      table: 'ceilings',
      // One that a run is using waits for a later round.
      where: `CASE WHEN summed_at < $1 THEN pg_try_advisory_xact_lock(${LOCK_OF_KEY}) END`,
      values: [daysAgo(1)],
    },
    {
      table: 'runs',
      // While an Idempotency-Key stands for a run, removing the run would let a retry carry it out again.
      // An unknown outcome stays on the operators' list for as long as the log may keep it.
      where: `id < $1 AND due_at IS NULL AND (needs IS NULL OR id < $2)
        AND NOT EXISTS (SELECT FROM action.idempotency WHERE run_id = runs.id)`,
      values: [idAt(cutoff.getTime()), idAt(daysAgo(retentionDays).getTime())],
    },
  ];
}
