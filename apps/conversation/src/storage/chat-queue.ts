// How messages enter a chat's queue, in the statement that stores what caused them.
import { Injectable } from '@nestjs/common';
import { newId, type Sealer } from '@wakil/sealing';
import type { Unsaved } from '../state/conversation';
import { deliveryOwner } from './delivery.entity';

/** Makes a chat due. `wakes` tells a worker that holds it that there is more than it has seen. */
export const WAKE_CHAT = 'due_at = now(), wakes = wakes + 1';

/**
 * The steps of a WITH. They take `queueValues` from the parameter `first` on, and do nothing unless `cause` has a row,
 * whose `id` is the conversation's. The chat's row is locked before the event's, as it is when an event comes in.
 */
export function queueing(first: number, cause: string): string {
  const [chat, ids, contents, arrival, isTemplate] = [0, 1, 2, 3, 4].map((offset) => `$${first + offset}`);
  return `
  chat AS (
    UPDATE conversation.chats SET ${WAKE_CHAT}, updated_at = now() WHERE id = ${chat} AND EXISTS (SELECT FROM ${cause})
    RETURNING id, agent_id
  ), queued AS (
    INSERT INTO conversation.deliveries (id, key, chat_id, agent_id, conversation_id, content, is_template)
    SELECT new.id, new.id, chat.id, chat.agent_id, ${cause}.id, decode(content, 'base64'), ${isTemplate}
    FROM chat, ${cause}, unnest(${ids}::uuid[], ${contents}::text[]) WITH ORDINALITY AS new (id, content, place) ORDER BY place
  ), heard AS (
    UPDATE conversation.arrivals SET content = NULL WHERE id = ${arrival} AND EXISTS (SELECT FROM chat)
  )`;
}

/** For messages that belong to no conversation. */
export const QUEUE_ALONE = `WITH nobody AS (SELECT NULL::uuid AS id), ${queueing(1, 'nobody')} SELECT`;

export function queueValues(
  sealer: Sealer,
  chatId: string,
  { deliveries, arrivalId }: Unsaved['forChat'] = { deliveries: [] },
  { isTemplate = false } = {},
): unknown[] {
  const ids = deliveries.map(() => newId());
  const contents = ids.map((id, place) => sealer.seal(deliveries[place], deliveryOwner(id)));
  return [chatId, ids, contents, arrivalId, isTemplate];
}

/** Tells this replica's worker that a chat has become due, sooner than it would look. */
@Injectable()
export class DueChats {
  wake = (): void => undefined;
}
