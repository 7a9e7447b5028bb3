import {
  asksFirst,
  type KnowledgeAction,
  nothingShown,
  Problem,
  sendsWrite,
  shownReply,
  toFailure,
} from '@wakil/contracts';
import type { CallOutcome } from '@wakil/http-call';
import type { Transport } from '@wakil/messaging';

/**
 * Sends a live source's request, and keeps of the reply what the source shows. The request is the version's, but
 * `show` is read anew, so that a field that a builder hides is hidden at once.
 */
export async function sendLookup(
  transport: Transport,
  action: KnowledgeAction,
  send: () => Promise<CallOutcome>,
): Promise<CallOutcome> {
  const { sources, lookup } = action;
  let current;
  try {
    [current] = await transport.ask('knowledge.sources', { ids: sources });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return {
      status: 'error',
      error: toFailure(error.code, error.reason),
      sent: false,
      durationMs: 0,
    };
  }
  const outcome = await send();
  if (outcome.result === undefined) return outcome;
  const source = current?.lookup ?? lookup ?? {};
  const result = shownReply(outcome.result, source);
  // A write that went through must not read as failed.
  const reason =
    outcome.error || sendsWrite(action) || asksFirst(action)
      ? undefined
      : nothingShown(outcome.result, result, source);
  return reason
    ? { ...outcome, status: 'error', error: toFailure('no_records', reason), result }
    : { ...outcome, result };
}
