import { Injectable } from '@nestjs/common';
import { Database, prepared, WITHOUT_FSYNC } from '@wakil/database';
import { Sealer } from '@wakil/sealing';
import type { NewDelivery, Unsaved } from '../../state/conversation';
import { QUEUE_ALONE, queueValues } from '../../storage/chat-queue';
import { chatOwner } from '../../storage/chat.entity';
import { deliveryOwner } from '../../storage/delivery.entity';
import { ChatLeases, LEASE_END } from '../../storage/leases';
import type { Chat, OpenDelivery, StoredContent, WaitingArrival, Work } from './work';

const CLAIM = `
  WITH claimed AS (
    UPDATE conversation.chats SET (lease, lease_until) = ($1, ${LEASE_END})
    WHERE id = ANY(ARRAY(
      SELECT id FROM conversation.chats WHERE due_at <= now() AND (lease IS NULL OR lease_until < now())
      ORDER BY due_at LIMIT $2 FOR NO KEY UPDATE SKIP LOCKED
    )) RETURNING id
  ) SELECT id, ${WITHOUT_FSYNC} FROM claimed`;

const ms = (value: string) => `round(extract(epoch FROM ${value}) * 1000)`;

const NEXT = prepared(`
  SELECT id, key, agent_id AS "agentId", agent_since AS "agentSince", type, address, origin, session_id AS "sessionId",
    thread, wakes, wrote_at AS "wroteAt", updated_at AS "updatedAt", closed_after IS NOT DISTINCT FROM wrote_at AS "isClosed", (
      SELECT json_build_object(
        'id', id, 'key', key, 'sealed', encode(content, 'base64'), 'time', ${ms('time')}, 'tries', tries,
        'inMs', ${ms('next_at - now()')},
        'isLate', EXISTS (
          SELECT FROM conversation.arrivals WHERE chat_id = chats.id AND time > first.time AND content IS NULL
        ),
        'reopensWindow', coalesce(time > closed_after, false) AND NOT EXISTS (
          SELECT FROM conversation.arrivals WHERE chat_id = chats.id AND time > closed_after AND content IS NULL
        )
      ) FROM conversation.arrivals AS first WHERE chat_id = chats.id AND content IS NOT NULL ORDER BY time, place LIMIT 1
    ) AS arrival, (
      SELECT json_build_object(
        'id', id, 'key', key, 'sealed', encode(content, 'base64'), 'status', status, 'isTemplate', is_template,
        'tries', tries, 'triedAt', ${ms('tried_at')}, 'inMs', ${ms('next_at - now()')},
        'token', CASE WHEN reply_token IS NOT NULL THEN json_build_object('value', reply_token, 'until', ${ms('token_until')}) END
      ) FROM conversation.deliveries
      WHERE chat_id = chats.id AND status <> 'sent'
        AND (status IN ('queued', 'sending', 'unsure') OR status = 'held' AND closed_after IS DISTINCT FROM wrote_at)
      ORDER BY is_template DESC, place LIMIT 1
    ) AS delivery
  FROM conversation.chats WHERE id = $1 AND lease = $2`);

// If a crash of the database loses this, the lease runs out and the chat is looked at once more.
const RELEASE = prepared(`
  UPDATE conversation.chats
  SET lease = NULL, due_at = CASE WHEN wakes = $3 THEN now() + $4 * interval '1 ms' ELSE now() END
  WHERE id = $1 AND lease = $2 RETURNING due_at <= now() AS "isDue", ${WITHOUT_FSYNC}`);

type Sealed<Value, Hidden> = (Omit<Value, keyof Hidden> & { key: string; sealed: string }) | null;

interface Row extends Omit<Chat, 'address'> {
  key: string;
  address: Buffer;
  arrival: Sealed<WaitingArrival, StoredContent>;
  delivery: Sealed<OpenDelivery, NewDelivery>;
}

/** The chats that have something to hear or to send, for the worker that leases them. */
@Injectable()
export class ChatStore {
  constructor(
    private readonly db: Database,
    private readonly sealer: Sealer,
    private readonly leases: ChatLeases,
  ) {}

  claimDue(most: number): Promise<{ rows: { id: string }[]; lease: string }> {
    return this.leases.acquireAll((lease) => this.db.rows<{ id: string }>(CLAIM, [lease, most]));
  }

  /** Undefined if the chat has been erased, or the lease is lost. */
  async next(id: string, lease: string): Promise<Work | undefined> {
    const [row] = await this.db.rows<Row>(NEXT, [id, lease]);
    if (!row) return undefined;
    const { key, address, arrival, delivery, ...chat } = row;
    const { sealer } = this;
    return {
      chat: { ...chat, address: sealer.open(address, chatOwner(key)) as string },
      arrival: arrival
        ? { ...arrival, ...(sealer.open(arrival.sealed, chatOwner(arrival.key)) as StoredContent) }
        : undefined,
      delivery: delivery
        ? { ...delivery, ...(sealer.open(delivery.sealed, deliveryOwner(delivery.id)) as NewDelivery) }
        : undefined,
    };
  }

  /** The chat is next due after `inMs`, or never. Says whether it has been woken since it was read, and is due now. */
  async release({ id, wakes }: Chat, lease: string, inMs: number | undefined): Promise<boolean> {
    const [row] = await this.db.rows<{ isDue: boolean | null }>(RELEASE, [id, lease, wakes, inMs]);
    return !!row?.isDue;
  }

  stopRenewing(id: string, lease: string): void {
    this.leases.drop(id, lease);
  }

  /** For an answer that belongs to no conversation. */
  async queue(chatId: string, forChat: Unsaved['forChat']): Promise<void> {
    await this.db.rows(QUEUE_ALONE, queueValues(this.sealer, chatId, forChat));
  }
}
