import type { ChatMessage } from '@wakil/contracts';

const NAME = /\b(?:pass(?:word|code|phrase)?|pwd?|pin|otp|cv[cv]|code|kode)\b|sandi|パスワード|暗証|コード/;
const NAME_AND_VALUE = new RegExp(`(?:${NAME.source})(?:[^]*\\d|.{0,12}(?:[:=は]| is | adalah )|\\s+\\S+$)`);
const CARD_OR_KEY = /(?:\d[ -]?){13}|\beyj[\w-]{8}|\b[spr]k[-_]\w|bearer \S/;

const plain = (text: string) => text.normalize('NFKC').toLowerCase();

/** A login form stays in mind for a while: a name that is typed into the chat cancels it, and the password follows. */
const isUnfinishedForm = (message: ChatMessage) =>
  message.role === 'activity' &&
  message.activityType === 'wakil.card' &&
  message.content.status !== 'completed' &&
  message.content.waitingFor !== 'confirmation';

/** Whether text that was typed in the open may hold a secret. It errs towards yes, which only keeps it out of storage. */
export function mayBeSecret(typed: string, messages: ChatMessage[]): boolean {
  const text = plain(typed);
  if (NAME_AND_VALUE.test(text) || CARD_OR_KEY.test(text)) return true;
  const asked = messages.findLast(({ role }) => role !== 'activity')?.content;
  const isAskedFor =
    (typeof asked === 'string' && NAME.test(plain(asked))) || messages.slice(-5).some(isUnfinishedForm);
  return isAskedFor && (/\d/.test(text) || text.trim().split(/\s+/).length <= 3);
}
