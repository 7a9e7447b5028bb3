import type { Card, ChatRun } from '@wakil/contracts';
import { plainQuote } from '@wakil/rules';
import { type AgentCall, changesSomething } from './agent-calls';

export function cardOf(run: ChatRun, target: AgentCall): Card {
  const {
    id: runId,
    revision,
    status,
    waitingFor,
    expiresAt,
    form,
    error,
    outcomeUnknown,
    accepted,
    deferred,
  } = run;
  const { args, rows, ...confirmation } = run.confirmation ?? {};
  return {
    runId,
    name: target.action.name,
    status,
    waitingFor,
    // With the revision, so that a yes counts only for the card that was shown.
    interruptId: status === 'waiting' ? `${runId}.${revision}` : undefined,
    expiresAt,
    confirmation: args && (confirmation as Card['confirmation']),
    lines: (run.quote ?? plainQuote(target.action.name, target.call.args, run.args)).rows,
    form,
    isWrite: changesSomething(target),
    errorCode: error?.code,
    outcomeUnknown,
    accepted,
    deferred,
  };
}
