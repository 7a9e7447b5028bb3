// A preview's runs follow the same rules as real ones, for a mock visitor, and change nothing.
import { type AgentCall, changesSomething } from '@wakil/agent-calls';
import { ERROR_CODES, type Mock, type RunPreview, type VisitorState } from '@wakil/contracts';
import { judgeMock, type PreparedCall } from '@wakil/http-call';
import type { Ending, RunRecord } from './run-record';

export const mockVisitor = (agentId: string, { context }: RunPreview): VisitorState => ({
  agentId,
  stay: '',
  login: context && { id: 'preview', account: '', context, typed: context, refreshes: 0, isStale: false },
});

/** The mock visitor and the mocks, which a builder may change while a run waits. */
export type PreviewNow = Omit<RunPreview, 'agent'>;

/** The mock of the run's own action stays as it was at the start. */
export function withPreviewNow(run: RunRecord, now: PreviewNow | undefined): RunRecord {
  const { preview } = run.internal;
  if (!preview || !now) return run;
  const newer = (now.mocks ?? []).filter(({ action }) => action !== run.data.actionId);
  const older = (preview.mocks ?? []).filter(({ action }) => !newer.some((mock) => mock.action === action));
  const changed = { agent: preview.agent, context: now.context, mocks: [...newer, ...older] };
  return { ...run, internal: { ...run.internal, preview: changed } };
}

/** By an HTTP action's success conditions. A mock's 202 always stands for "accepted". */
const verdictOn = (mock: Mock, { action, call }: AgentCall) =>
  action.type === 'http' && mock.httpStatus !== 202 ? judgeMock(call as PreparedCall, mock) : undefined;

/** What stands in for the call, unless it is a read with no mock. */
export function mockEnding({ mocks }: RunPreview, target: AgentCall): Ending | undefined {
  const mock = mocks?.find(({ action }) => action === target.action.id);
  const isWrite = changesSomething(target);
  if (!mock && !isWrite) return undefined;
  const { httpStatus, outcomeUnknown, result } = mock ?? {};
  const verdict = mock && verdictOn(mock, target);
  const isRefused = (httpStatus ?? 200) >= 300 && verdict?.status !== 'completed';
  const message = mock?.error ?? (outcomeUnknown || isRefused ? ERROR_CODES.mocked_error.title : undefined);
  if (message) {
    const isUnknown = isWrite && (outcomeUnknown ?? (httpStatus ?? 0) >= 500);
    const error = { code: 'mocked_error' as const, message };
    return { status: 'error', httpStatus, result, error, outcomeUnknown: isUnknown || undefined };
  }
  if (verdict?.error)
    return {
      status: 'error',
      httpStatus,
      result,
      error: verdict.error,
      outcomeUnknown: verdict.outcomeUnknown,
    };
  return { status: 'completed', httpStatus, result: result === undefined ? { mocked: true } : result };
}
