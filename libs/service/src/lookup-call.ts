import { type KnowledgeAction, Problem, shownReply } from '@wakil/contracts';
import type { CallOutcome } from '@wakil/http-call';
import type { Transport } from '@wakil/messaging';

/**
 * Sends a live source's request, and keeps of the reply what the source shows. The request is the version's, but
 * `show` is read anew, so that a field that a builder hides is hidden at once.
 */
export async function sendLookup(
  transport: Transport,
  { sources, lookup }: KnowledgeAction,
  send: () => Promise<CallOutcome>,
): Promise<CallOutcome> {
  let current;
  try {
    [current] = await transport.ask('knowledge.sources', { ids: sources });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return {
      status: 'error',
      error: { code: error.code, message: error.message },
      sent: false,
      durationMs: 0,
    };
  }
  const outcome = await send();
  if (outcome.result === undefined) return outcome;
  return { ...outcome, result: shownReply(outcome.result, current?.lookup ?? lookup ?? {}) };
}
