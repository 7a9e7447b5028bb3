import type { Emit } from '@wakil/messaging';
import { type Reason, wordReason } from '@wakil/phrases';
import type { Sealer } from '@wakil/sealing';
import { type EntityManager, In } from 'typeorm';
import type { Unsaved } from '../../state/conversation';
import { conversationEvent } from '../../storage/conversation-event';
import { ConversationRow } from '../../storage/conversation.entity';

type DeliveryEvent = Unsaved['events'][number];

const select = { id: true, agentId: true, agentVersion: true, sessionId: true, stay: true, channel: true };

/** The reason goes with its English words, so that the studio can say it in the reader's language. */
export const undeliveredFor = (reason: Reason): DeliveryEvent => ({
  change: 'undelivered',
  detail: wordReason(reason),
  reason,
});

/** Puts what happened to these messages on record, once in each of their conversations. */
export async function emitAbout(
  deliveries: { conversationId: string | null }[],
  event: DeliveryEvent,
  { tx, emit, sealer }: { tx: EntityManager; emit: Emit; sealer: Sealer },
): Promise<void> {
  const ids = deliveries.flatMap(({ conversationId }) => conversationId ?? []);
  for (const { sessionId, channel, ...row } of await tx.find(ConversationRow, {
    where: { id: In(ids) },
    select,
  }))
    emit(
      conversationEvent(
        sealer,
        { ...row, sessionId: sessionId ?? undefined },
        { ...event, channel: channel ?? undefined },
      ),
    );
}
