import { asksFirst, CONFIRM_LABELS, type Confirmation, type Language, sendsWrite } from '@wakil/contracts';
import type { AgentCall } from '@wakil/service';
import type { RunRecord } from '../runs/run-record';

const REPEAT_WARNINGS: Record<Language, string> = {
  en: 'You sent this before, and it may have gone through. If you confirm, it could happen twice.',
  id: 'Anda sudah pernah mengirim ini, dan mungkin sudah berhasil. Jika dikonfirmasi, ini bisa terjadi dua kali.',
  ja: '同じ内容をすでに送信しており、処理が完了している可能性があります。続けると二重に処理されるおそれがあります。',
};

/** What to ask the visitor before the action is sent, if it asks at all. */
export function confirmationFor(
  { agent, action }: AgentCall,
  { data, personal, held }: RunRecord,
): Confirmation | undefined {
  // In a chat, a model or a flow may be the one that tries again.
  const mustAsk = held.wasRefused || (held.repeatsUnknown && data.conversationId && sendsWrite(action));
  if (!mustAsk && !asksFirst(action)) return undefined;
  const language = agent.language ?? 'en';
  const labels = CONFIRM_LABELS[language];
  const { title = action.name, confirmLabel = labels[0], cancelLabel = labels[1] } = action.confirm ?? {};
  const warning = held.repeatsUnknown ? REPEAT_WARNINGS[language] : undefined;
  return { title, confirmLabel, cancelLabel, warning, args: personal.args };
}
