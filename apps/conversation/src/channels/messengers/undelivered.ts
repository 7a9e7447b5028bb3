import { Injectable } from '@nestjs/common';
import {
  Problem,
  type UndeliveredList,
  type UndeliveredMessage,
  type UndeliveredPath,
  type UndeliveredQuery,
} from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Outbox } from '@wakil/messaging';
import { because, wordReason } from '@wakil/phrases';
import { Sealer } from '@wakil/sealing';
import { Replica } from '@wakil/service';
import type { NewDelivery } from '../../state/conversation';
import { DueChats, WAKE_CHAT } from '../../storage/chat-queue';
import { IS_UNDELIVERED } from '../../storage/chat-upkeep';
import { ChatRow } from '../../storage/chat.entity';
import { deliveryOwner, DeliveryRow } from '../../storage/delivery.entity';
import { emitAbout } from './delivery-events';
import { ANEW } from './delivery-store';

const LIST = `
  SELECT deliveries.id, agent_id AS "agentId", type AS channel, conversation_id AS "conversationId", content, time, tries, reason,
    CASE WHEN status IN ('held', 'failed', 'unknown') THEN status ELSE 'retrying' END AS status, count(*) OVER ()::int AS total
  FROM conversation.deliveries JOIN (
    SELECT id AS chat_id, type, agent_since FROM conversation.chats
  ) AS chats USING (chat_id) JOIN unnest($1::text[], $2::int[]) AS agent (agent_id, agent_since) USING (agent_id, agent_since)
  WHERE ${IS_UNDELIVERED} AND ($3::uuid IS NULL OR conversation_id = $3) ORDER BY place DESC LIMIT $4`;

const RESEND = `UPDATE conversation.deliveries SET status = 'queued', tries = 0, reason = NULL, next_at = now(), ${ANEW} WHERE id = $1`;
const HURRY = 'UPDATE conversation.deliveries SET next_at = now() WHERE id = $1';

type Row = Omit<UndeliveredMessage, 'agentName' | 'text' | 'message' | 'conversationId'> &
  Pick<DeliveryRow, 'content' | 'conversationId'> & { total: number };

/** The messages that have not reached a visitor, as the inbox shows them. */
@Injectable()
export class Undelivered {
  constructor(
    private readonly db: Database,
    private readonly outbox: Outbox,
    private readonly sealer: Sealer,
    private readonly replica: Replica,
    private readonly dueChats: DueChats,
  ) {}

  /** Of the published agents that `isWanted` lets through. */
  async list(isWanted: (agentId: string) => boolean, query: UndeliveredQuery): Promise<UndeliveredList> {
    const agents = new Map([...this.replica.allPublished()].filter(([id]) => isWanted(id)));
    const since = [...agents.values()].map((published) => published.since);
    const rows = await this.db.rows<Row>(LIST, [
      [...agents.keys()],
      since,
      query.conversationId,
      query.limit ?? 100,
    ]);
    const items = rows.map(({ content, total, conversationId, ...row }) => ({
      ...row,
      conversationId: conversationId ?? undefined,
      agentName: agents.get(row.agentId)?.agent.name ?? row.agentId,
      text: (this.sealer.open(content, deliveryOwner(row.id)) as NewDelivery).text,
      message: wordReason(row.reason),
    }));
    return { items, total: rows[0]?.total ?? 0 };
  }

  /** A message that is still being tried gets its next try now. */
  async decide(
    { agentId, id }: UndeliveredPath,
    change: 'resent' | 'dismissed',
    actor: string,
  ): Promise<void> {
    const notFound = new Problem('not_found', because('channel.undelivered_not_found'));
    const agentSince = this.replica.published(agentId).since;
    await this.outbox.transaction(async (tx, emit) => {
      const { chatId } = (await tx.findOneBy(DeliveryRow, { id, agentId })) ?? {};
      if (!chatId || !(await tx.existsBy(ChatRow, { id: chatId, agentSince }))) throw notFound;
      await tx.query(`UPDATE conversation.chats SET ${WAKE_CHAT} WHERE id = $1`, [chatId]);
      const row = await tx.findOne(DeliveryRow, { where: { id }, lock: { mode: 'pessimistic_write' } });
      if (!row?.reason || row.status === 'sent') throw notFound;
      if (change === 'dismissed') await tx.delete(DeliveryRow, id);
      else if (row.status === 'held') throw new Problem('conflict', row.reason);
      else await tx.query(row.status === 'failed' || row.status === 'unknown' ? RESEND : HURRY, [id]);
      await emitAbout([row], { change, actor }, { tx, emit, sealer: this.sealer });
    });
    this.dueChats.wake();
  }
}
