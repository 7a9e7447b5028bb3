import type { AgentCall } from '@wakil/agent-calls';
import { loginsExpire } from '@wakil/contracts';
import { type CallOutcome, meets } from '@wakil/http-call';

/** Whether the API clearly turned the request away for its token. */
export function saysStale({ agent, action }: AgentCall, outcome: CallOutcome): boolean {
  // A search sends no token, so its hits must not be read as a refusal.
  if (!loginsExpire(agent.context) || action.type === 'knowledge') return false;
  const { httpStatus = 0, outcomeUnknown } = outcome;
  // The builder's condition can tell what the success conditions cannot, but only from a reply that could be read.
  if (outcomeUnknown && (httpStatus >= 300 || outcome.format === 'text' || !outcome.reply)) return false;
  return (
    httpStatus === 401 || (agent.context?.staleWhen ?? []).some((condition) => meets(outcome, condition))
  );
}
