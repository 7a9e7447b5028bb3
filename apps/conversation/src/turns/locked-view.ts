// A session is locked when its visitor's token has died. Until they log in again, this is all that they are shown.
import type { Card, ChatState, Language, VisitorView } from '@wakil/contracts';
import { loginCard, OFFERED_LOGIN } from '../messages/login-card';
import { cardMessage, type Message } from '../messages/message';

/** The login form, without the arguments of the run that waits for it. */
export const lockedMessages = (id: string, card: Card): Message[] =>
  card.waitingFor === 'login' ? [cardMessage(id, { ...card, lines: [] })] : [];

/** For a visitor who is with a person, or waits to hear of a run. Without a form they would write on, and so start a new conversation. */
export const loginToReturn = (view: VisitorView, language: Language): Message[] =>
  view.loginForm ? [cardMessage(OFFERED_LOGIN, loginCard(view, language))] : [];

/** Revision 0 is behind this conversation and any that replaces it, so the next turn sends the whole transcript. */
export const lockedState = (conversationId: string): ChatState => ({
  conversationId,
  revision: 0,
  loggedIn: false,
  ended: false,
});
