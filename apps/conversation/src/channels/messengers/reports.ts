import { Injectable } from '@nestjs/common';
import { Database } from '@wakil/database';
import { Outbox } from '@wakil/messaging';
import type { Refusal, Report } from '@wakil/messengers';
import { because } from '@wakil/phrases';
import { Sealer } from '@wakil/sealing';
import { DueChats, WAKE_CHAT } from '../../storage/chat-queue';
import { DeliveryRow } from '../../storage/delivery.entity';
import { emitAbout, undeliveredFor } from './delivery-events';
import { ANEW } from './delivery-store';
import { backoffMs } from './work';

const MAX_TRIES = 20;
const MAX_WAIT_MS = 5 * 60_000;

const WENT_OUT = `
  WITH noted AS (
    UPDATE conversation.deliveries SET status = 'sent', reason = NULL
    WHERE key = ANY($2) AND agent_id = $1 AND status IN ('sending', 'unsure', 'unknown') RETURNING chat_id
  ) SELECT chat_id AS "chatId" FROM noted`;

// The window was closed only if the visitor has not written since the message left.
const WAKE = `
  UPDATE conversation.chats SET ${WAKE_CHAT}, closed_after = CASE WHEN wrote_at < $2 THEN wrote_at ELSE closed_after END
  WHERE id = ANY($1)`;

const REFUSE = `
  WITH noted AS (
    UPDATE conversation.deliveries SET status = $2, reason = $3, next_at = now() + $4 * interval '1 ms', ${ANEW}
    WHERE key = $1 RETURNING conversation_id
  ) SELECT conversation_id AS "conversationId" FROM noted`;

/** A platform's later word on the messages that it was sent. */
@Injectable()
export class Reports {
  constructor(
    private readonly db: Database,
    private readonly outbox: Outbox,
    private readonly sealer: Sealer,
    private readonly dueChats: DueChats,
  ) {}

  async note(agentId: string, reports: Report[]): Promise<void> {
    const keys = reports.flatMap(({ key, refusal }) => (refusal ? [] : key));
    const noted = keys.length ? await this.db.rows<{ chatId: string }>(WENT_OUT, [agentId, keys]) : [];
    if (noted.length) await this.db.rows(WAKE, [noted.map(({ chatId }) => chatId), null]);
    for (const { key, refusal } of reports) if (refusal) await this.refuse(agentId, key, refusal);
    if (noted.length || keys.length < reports.length) this.dueChats.wake();
  }

  /** The message gets another key, so a report that comes again finds nothing. */
  private refuse(agentId: string, key: string, refusal: Refusal): Promise<void> {
    return this.outbox.transaction(async (tx, emit) => {
      const row = await tx.findOneBy(DeliveryRow, { agentId, key });
      if (!row) return;
      const isClosed = refusal.kind === 'closed';
      await tx.query(WAKE, [[row.chatId], isClosed ? row.triedAt : null]);
      const reason = isClosed ? because('channel.window_closed') : refusal.reason;
      const hasFailed = refusal.kind === 'failed' || row.tries >= MAX_TRIES || (isClosed && row.isTemplate);
      const inMs = isClosed ? 0 : backoffMs(row.tries, MAX_WAIT_MS);
      const values = [key, hasFailed ? 'failed' : 'queued', JSON.stringify(reason), inMs];
      const refused = await tx.query<Pick<DeliveryRow, 'conversationId'>[]>(REFUSE, values);
      if (hasFailed) await emitAbout(refused, undeliveredFor(reason), { tx, emit, sealer: this.sealer });
    });
  }
}
