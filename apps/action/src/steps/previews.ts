// A preview's runs follow the same rules as real ones, for a mock visitor, and change nothing.
import { type AgentCall, changesSomething } from '@wakil/agent-calls';
import type { RunPreview, VisitorState } from '@wakil/contracts';
import type { Ending } from './run-record';

export const mockVisitor = (agentId: string, { context }: RunPreview): VisitorState => ({
  agentId,
  stay: '',
  login: context && { id: 'preview', account: '', context, typed: context, refreshes: 0, isStale: false },
});

/** What stands in for the call, unless it is a read with no mock. */
export function mockEnding({ mock }: RunPreview, target: AgentCall): Ending | undefined {
  if (mock?.error) return { status: 'error', error: { code: 'mocked_error', message: mock.error } };
  if (!mock && !changesSomething(target)) return undefined;
  return { status: 'completed', result: mock?.result === undefined ? { mocked: true } : mock.result };
}
