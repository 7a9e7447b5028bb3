import { type ConversationPersonal, type NewEvent, personalOwner } from '@wakil/contracts';
import type { Sealer } from '@wakil/sealing';
import type { ConversationRef, Unsaved } from '../state/conversation';

/** A detail is sealed, and names its stay so that it is erased with the visitor. */
export const conversationEvent = (
  sealer: Sealer,
  { id, agentId, agentVersion, sessionId, stay }: ConversationRef,
  { change, detail, reason, ...more }: Unsaved['events'][number],
): NewEvent => ({
  stream: 'conversations',
  type: `wakil.conversation.${change}`,
  subject: id,
  data: { id, agentId, agentVersion, sessionId, stay: detail && stay, ...more },
  personal: detail && sealer.seal({ detail, reason } satisfies ConversationPersonal, personalOwner(id)),
});
