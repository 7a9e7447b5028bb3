import type { Card, ChatRun } from '@wakil/contracts';
import { textOf } from '@wakil/json';
import { type AgentCall, changesSomething } from './agent-calls';

export function cardOf(run: ChatRun, target: AgentCall): Card {
  const { id: runId, revision, status, waitingFor, expiresAt, form, error, outcomeUnknown } = run;
  const { args, ...confirmation } = run.confirmation ?? {};
  return {
    runId,
    name: target.action.name,
    status,
    waitingFor,
    // With the revision, so that a yes counts only for the card that was shown.
    interruptId: status === 'waiting' ? `${runId}.${revision}` : undefined,
    expiresAt,
    confirmation: args && (confirmation as Card['confirmation']),
    lines: Object.entries(run.args).map(([label, value]) => ({ label, value: textOf(value) })),
    form,
    isWrite: changesSomething(target),
    errorCode: error?.code,
    outcomeUnknown,
  };
}
