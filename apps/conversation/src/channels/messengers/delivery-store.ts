import { Injectable } from '@nestjs/common';
import { Database, prepared, rowsIn } from '@wakil/database';
import type { JsonObject } from '@wakil/json';
import { Outbox } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { Sealer } from '@wakil/sealing';
import { QUEUE_ALONE, queueValues } from '../../storage/chat-queue';
import { DeliveryRow } from '../../storage/delivery.entity';
import { emitAbout, undeliveredFor } from './delivery-events';
import type { Outcome } from './delivery-rules';
import type { Chat, OpenDelivery, ReplyToken } from './work';

/** For a message that the platform has refused, and that must be a new one to it when it is sent again. */
export const ANEW = 'key = gen_random_uuid(), tried_at = NULL, reply_token = NULL, token_until = NULL';

const BEGIN = prepared(`
  UPDATE conversation.deliveries
  SET status = 'sending', tries = tries + 1, tried_at = coalesce(tried_at, now()), reply_token = $4, token_until = $5
  WHERE key = $1 AND status = $2 AND tries = $3 RETURNING 1`);

// The platform's own report may have come first, and then stands.
const NOTE = prepared(`
  UPDATE conversation.deliveries SET status = $2, next_at = now() + $3 * interval '1 ms', reason = $4
  WHERE key = $1 AND status IN ('sending', 'unsure') RETURNING conversation_id AS "conversationId"`);

const HOLD = prepared(`
  UPDATE conversation.deliveries SET status = 'held', reason = $2, next_at = now(), ${ANEW}
  WHERE chat_id = $1 AND status IN ('queued', 'sending', 'unsure') AND NOT is_template
  RETURNING conversation_id AS "conversationId"`);

const DROP_UNSENT = prepared(`
  DELETE FROM conversation.deliveries WHERE chat_id = $1 AND status <> 'sent' RETURNING conversation_id AS "conversationId"`);

type Noted = Pick<DeliveryRow, 'conversationId'>;

/** What the sender stores about a chat's messages. */
@Injectable()
export class DeliveryStore {
  constructor(
    private readonly db: Database,
    private readonly outbox: Outbox,
    private readonly sealer: Sealer,
  ) {}

  /** Stores that a try is about to leave. False if the message has changed since it was read. */
  async begin({ key, status, tries }: OpenDelivery, token: ReplyToken | undefined): Promise<boolean> {
    const values = [key, status, tries, token?.value, token && new Date(token.until)];
    return (await this.db.rows(BEGIN, values)).length > 0;
  }

  async note({ key }: OpenDelivery, outcome: Outcome): Promise<void> {
    const reason = 'reason' in outcome ? outcome.reason : undefined;
    const values = [
      key,
      outcome.status,
      'inMs' in outcome ? outcome.inMs : 0,
      reason && JSON.stringify(reason),
    ];
    if (outcome.status !== 'failed' && outcome.status !== 'unknown') {
      await this.db.rows(NOTE, values);
      return;
    }
    await this.outbox.transaction(async (tx, emit) => {
      const event = undeliveredFor(outcome.reason);
      await emitAbout(await rowsIn<Noted>(tx, NOTE, values), event, { tx, emit, sealer: this.sealer });
    });
  }

  /** Gives up whatever has not reached the chat, so that neither Wakil nor an operator sends it later. */
  dropUnsent(chatId: string): Promise<void> {
    return this.outbox.transaction(async (tx, emit) => {
      const dropped = await rowsIn<Noted>(tx, DROP_UNSENT, [chatId]);
      const event = undeliveredFor(because('channel.number_given_up'));
      await emitAbout(dropped, event, { tx, emit, sealer: this.sealer });
    });
  }

  /** Keeps the chat's messages until the visitor writes. The first that is held brings the template, which asks them to. */
  hold({ id, wroteAt }: Chat, template: JsonObject | undefined): Promise<void> {
    const reason = because('channel.window_closed');
    return this.outbox.transaction(async (tx, emit) => {
      await tx.query('UPDATE conversation.chats SET closed_after = $2 WHERE id = $1', [id, wroteAt]);
      const wasAsked = await tx.existsBy(DeliveryRow, { chatId: id, status: 'held' });
      const held = await rowsIn<Noted>(tx, HOLD, [id, JSON.stringify(reason)]);
      await emitAbout(held, undeliveredFor(reason), { tx, emit, sealer: this.sealer });
      if (wasAsked || !template) return;
      const deliveries = [{ messages: [template], text: '' }];
      await tx.query(QUEUE_ALONE, queueValues(this.sealer, id, { deliveries }, { isTemplate: true }));
    });
  }
}
