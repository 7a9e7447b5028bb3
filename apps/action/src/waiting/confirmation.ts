import { asksFirst, CONFIRM_LABELS, type Confirmation, type Language, sendsWrite } from '@wakil/contracts';
import type { AgentCall } from '@wakil/service';
import type { RunRecord } from '../runs/run-record';

const RETRY_MS = 60 * 60_000;

const REPEAT_WARNINGS: Record<Language, string> = {
  en: 'You sent this before, and it may have gone through. If you confirm, it could happen twice.',
  id: 'Anda sudah pernah mengirim ini, dan mungkin sudah berhasil. Jika dikonfirmasi, ini bisa terjadi dua kali.',
  ja: '同じ内容をすでに送信しており、処理が完了している可能性があります。続けると二重に処理されるおそれがあります。',
};

/** What to ask the visitor before the action is sent, if it asks at all. */
export function confirmationFor(
  { agent, action }: AgentCall,
  { data, personal, held }: RunRecord,
  unknownAt: number | undefined,
): Confirmation | undefined {
  // A model or a flow may be the one that tries again. Some MCP clients cannot ask, and must not be kept from it for good.
  const mayBeRetry =
    unknownAt !== undefined && (data.conversationId || (held.isOverMcp && Date.now() - unknownAt < RETRY_MS));
  const mustAsk = held.wasRefused || (mayBeRetry && sendsWrite(action));
  if (!mustAsk && !asksFirst(action)) return undefined;
  const language = agent.language ?? 'en';
  const labels = CONFIRM_LABELS[language];
  const { title = action.name, confirmLabel = labels[0], cancelLabel = labels[1] } = action.confirm ?? {};
  const warning = unknownAt === undefined ? undefined : REPEAT_WARNINGS[language];
  return { title, confirmLabel, cancelLabel, warning, args: personal.args };
}
