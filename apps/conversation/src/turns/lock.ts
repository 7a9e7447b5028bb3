// All that a visitor is shown while their token is dead.
import type { Card, ChatMessage, ChatState } from '@wakil/contracts';

/** The form that lets them go on, without what it is for. */
export const lockedMessages = (card: { id: string; content: Card } | undefined): ChatMessage[] =>
  card?.content.waitingFor === 'login'
    ? [{ id: card.id, role: 'activity', activityType: 'wakil.card', content: { ...card.content, lines: [] } }]
    : [];

/** It is behind both this conversation and any that replaces it, so the next turn begins with a snapshot. */
export const lockedState = (conversationId: string): ChatState => ({
  conversationId,
  revision: 0,
  loggedIn: false,
  ended: false,
});
