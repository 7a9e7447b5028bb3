import type { AgentCall } from '@wakil/agent-calls';
import { asksFirst, type Confirmation, sendsWrite } from '@wakil/contracts';
import { serverPhrases } from '@wakil/phrases';
import type { RunRecord } from './run-record';

const RETRY_MS = 60 * 60_000;

/** What to ask the visitor before the action is sent, if it asks at all. */
export function confirmationFor(
  { agent, action }: AgentCall,
  { data, personal, internal }: RunRecord,
  unknownAt: number | undefined,
): Confirmation | undefined {
  // A model or a flow may be the one that tries again. Some MCP clients cannot ask, and must not be kept from it for good.
  const mayBeRetry =
    unknownAt !== undefined &&
    (data.conversationId || (internal.isOverMcp && Date.now() - unknownAt < RETRY_MS));
  const mustAsk = internal.wasRefused || (mayBeRetry && sendsWrite(action));
  if (!mustAsk && !asksFirst(action)) return undefined;
  const phrases = serverPhrases(agent.language).confirmation;
  const {
    title = action.name,
    confirmLabel = phrases.confirm,
    cancelLabel = phrases.cancel,
  } = action.confirm ?? {};
  const warning = unknownAt === undefined ? undefined : phrases.repeatWarning;
  return { title, confirmLabel, cancelLabel, warning, args: personal.args };
}
