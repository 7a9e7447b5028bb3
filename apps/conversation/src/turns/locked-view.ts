// A session is locked when its visitor's token has died. Until they log in again, this is all that they are shown.
import type { Card, ChatState, Language, VisitorView } from '@wakil/contracts';
import { cardMessage, type Message } from '../messages/message';
import { noticeIn } from '../messages/notices';

/** The login form, without the arguments of the run that waits for it. */
export const lockedMessages = (id: string, card: Card): Message[] =>
  card.waitingFor === 'login' ? [cardMessage(id, { ...card, lines: [] })] : [];

/** For a visitor who is with a person, or waits to hear of a run. Without a form they would write on, and so start a new conversation. */
export function loginToReturn({ loginForm: form }: VisitorView, language: Language): Message[] {
  const card = { name: noticeIn(language, 'logIn'), lines: [], isWrite: false, form, interruptId: 'login' };
  return form ? [cardMessage('login', { ...card, status: 'waiting', waitingFor: 'login' })] : [];
}

/** Revision 0 is behind this conversation and any that replaces it, so the next turn sends the whole transcript. */
export const lockedState = (conversationId: string): ChatState => ({
  conversationId,
  revision: 0,
  loggedIn: false,
  ended: false,
});
