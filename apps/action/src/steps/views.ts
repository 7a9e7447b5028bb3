import type { ChatRun, Run, RunStatus } from '@wakil/contracts';
import type { RunRecord } from './run-record';

/** A run that has ended or waits, as its caller sees it. */
export const viewOf = ({ data, personal, dueAt }: RunRecord): Run => ({
  id: data.id,
  revision: data.revision,
  status: data.status as RunStatus,
  waitingFor: data.waitingFor,
  expiresAt: dueAt,
  confirmation: personal.confirmation,
  form: personal.form,
  result: personal.result,
  httpStatus: data.httpStatus,
  durationMs: data.durationMs,
  error: data.errorCode && {
    code: data.errorCode,
    message: personal.errorMessage ?? '',
    reason: personal.errorReason,
  },
  outcomeUnknown: data.outcomeUnknown,
  accepted: data.accepted,
  refusedBy: data.refusedBy,
});

/** The same, with what its card shows. */
export const cardViewOf = (run: RunRecord): ChatRun => ({
  ...viewOf(run),
  expiresAt: run.dueAt?.toISOString(),
  args: run.personal.args,
  quote: run.personal.quote,
  deferred: run.data.deferred,
});
