import type { ChatState } from '@wakil/contracts';
import type { Participant } from '../participants/participant';
import type { Conversation } from '../state/conversation';
import { statusOf } from '../state/handoff';
import { awaitsRun } from '../state/state';

/** A visitor is shown this many of the latest messages. */
export const SHOWN_MESSAGES = 200;

/** What a visitor's client may know of a conversation's state. */
export const shownStateOf = (conversation: Conversation | undefined, { view }: Participant): ChatState => ({
  conversationId: conversation?.id,
  revision: conversation?.revision ?? 0,
  loggedIn: view.loggedIn,
  ended: conversation?.state.ended ?? false,
  expectsSecret: conversation?.state.expectsSecret,
  loginForm: conversation?.state.offersLogin && view.loggedIn ? (view.loginForm ?? []) : undefined,
  awaitsRun: (conversation && awaitsRun(conversation.state)) || undefined,
  handoff: conversation?.handoff && statusOf(conversation.handoff),
});
