// Whose text it is, in a form that outlasts the page. Unsent text is shown and sent only for its owner.
import type { ChatState } from '@wakil/contracts';
import type { VisitorSession } from './visitor-session';

export interface Owner extends Partial<Pick<ChatState, 'conversationId' | 'loggedIn'>> {
  sessionId?: string;
  visitor?: string;
}

export function ownerNow({ saved }: VisitorSession, state: Owner = {}): Owner {
  const { id: sessionId, visitor } = saved.get() ?? {};
  return { sessionId, visitor, conversationId: state.conversationId, loggedIn: state.loggedIn };
}

export const hasLostSession = ({ sessionId }: Owner, { saved }: VisitorSession): boolean =>
  !!sessionId && sessionId !== saved.get()?.id;

/** Each visitor has a conversation of their own. Until Wakil has named it, any `identify` may have brought another. */
export function isHere(owner: Owner, visitorSession: VisitorSession, state: ChatState | undefined): boolean {
  if (hasLostSession(owner, visitorSession)) return false;
  return state && owner.conversationId
    ? owner.conversationId === state.conversationId && (state.loggedIn || !owner.loggedIn)
    : owner.visitor === visitorSession.saved.get()?.visitor;
}
