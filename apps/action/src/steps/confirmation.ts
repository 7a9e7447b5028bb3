import type { AgentCall } from '@wakil/agent-calls';
import { asksFirst, type Confirmation, sendsWrite } from '@wakil/contracts';
import { serverPhrases } from '@wakil/phrases';
import { plainQuote } from '@wakil/rules';
import type { RunRecord } from './run-record';

const RETRY_MS = 60 * 60_000;

/** A write that repeats one whose outcome is open could take effect twice. */
export interface Repeat {
  /** The same for the same write by the same person. */
  fingerprint: string;
  /** When they last began one that is open, in epoch milliseconds. */
  unknownAt?: number;
  /** That one waits for an approval, or was accepted. */
  isUnderWay?: boolean;
}

/** What the policy adds to the card. */
export interface Remarks {
  /** The visitor said yes to a card that read differently. */
  hasChanged?: boolean;
  needsApproval?: boolean;
}

/** What to ask the visitor before the action is sent, if it asks at all. */
export function confirmationFor(
  { agent, action, call }: AgentCall,
  { data, personal, internal }: RunRecord,
  { unknownAt, isUnderWay }: Partial<Repeat> = {},
  { hasChanged, needsApproval }: Remarks = {},
): Confirmation | undefined {
  // A model or a flow may be the one that tries again. Some MCP clients cannot ask, and must not be kept from it for good.
  const mayBeRetry =
    unknownAt !== undefined &&
    (data.conversationId || (internal.isOverMcp && Date.now() - unknownAt < RETRY_MS));
  const mustAsk = hasChanged || internal.wasRefused || (mayBeRetry && sendsWrite(action));
  if (!mustAsk && !asksFirst(action)) return undefined;
  const phrases = serverPhrases(agent.language).confirmation;
  const {
    title = action.name,
    confirmLabel = phrases.confirm,
    cancelLabel = phrases.cancel,
  } = action.confirm ?? {};
  const { args } = personal;
  const quote =
    personal.quote ?? (call.args.some(({ label }) => label) ? plainQuote(title, call.args, args) : { title });
  const warning =
    unknownAt === undefined ? undefined : isUnderWay ? phrases.underWayWarning : phrases.repeatWarning;
  const note = [hasChanged && phrases.changed, needsApproval && phrases.needsApproval]
    .filter(Boolean)
    .join(' ');
  return { ...quote, confirmLabel, cancelLabel, warning, note: note || undefined, args };
}
