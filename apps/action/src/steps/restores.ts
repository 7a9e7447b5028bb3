// A backup does not know what became of the runs that were open when it was made.
import { type AgentCall, changesSomething } from '@wakil/agent-calls';
import { toFailure } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import type { RunRecord } from './run-record';
import { concluded, settlingFor, stillOpen } from './settling';
import { settlingMs } from './waits';

/** Marks them with a due time that no wait has. That needs no column which an earlier release's backup lacks. */
export const MARK_RESTORED = `UPDATE action.runs SET due_at = 'epoch' WHERE due_at IS NOT NULL`;

export const wasRestored = ({ dueAt }: RunRecord): boolean => dueAt?.getTime() === 0;

/** It ends, unless its status action can tell what became of it. */
export function afterRestore(run: RunRecord, target: AgentCall): RunRecord {
  if (run.data.waitingFor === 'result') return stillOpen(run, {}, new Date(Date.now() + settlingMs(run)));
  const settling = run.internal.settling ?? settlingFor(target.policy);
  const outcomeUnknown = changesSomething(target) || undefined;
  const advice = outcomeUnknown ? because('run.may_have_been_sent') : because('run.start_again');
  const reason = because('run.restored', { advice });
  return concluded(
    { ...run, internal: { ...run.internal, settling } },
    { status: 'error', outcomeUnknown, error: toFailure('interrupted', reason) },
  );
}
