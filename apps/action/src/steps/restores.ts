// A backup does not know what became of the runs that were open when it was made.
import { type AgentCall, changesSomething } from '@wakil/agent-calls';
import { ended, type RunRecord } from './run-record';

/** Marks them with a due time that no wait has. That needs no column which an earlier release's backup lacks. */
export const MARK_RESTORED = `UPDATE action.runs SET due_at = 'epoch' WHERE due_at IS NOT NULL`;

export const wasRestored = ({ dueAt }: RunRecord): boolean => dueAt?.getTime() === 0;

export function endedByRestore(run: RunRecord, target: AgentCall): RunRecord {
  const outcomeUnknown = changesSomething(target) || undefined;
  const advice = outcomeUnknown
    ? 'It may have been sent since then: check before sending it again.'
    : 'Start it again.';
  const message = `Wakil was restored from a backup in which the run had not ended. ${advice}`;
  return ended(run, { status: 'error', outcomeUnknown, error: { code: 'interrupted', message } });
}
