import { Injectable } from '@nestjs/common';
import type { ChannelType, ChatMessage, Inbox, InboxItem } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { HIDDEN } from '@wakil/placeholders';
import { Sealer } from '@wakil/sealing';
import { Replica } from '@wakil/service';
import { replaceSecrets } from '../secrets/recognise';
import { type Handoff, viewOf } from '../state/handoff';
import { type HandoffColumns, handoffIn } from '../storage/conversation.entity';
import { sealOwner } from '../storage/sealed-state';

const SHOWN_CHARACTERS = 200;
/** The visitor's last message is looked for among this many. */
const LAST_MESSAGES = 20;

// Where a wait is running, somebody is probably at their screen. The rest follow, the latest first.
const LIST = `
  SELECT listed.*, ARRAY(
    SELECT message FROM conversation.messages WHERE conversation_id = listed.id ORDER BY position DESC LIMIT ${LAST_MESSAGES}
  ) AS "lastMessages"
  FROM (
    SELECT id, agent_id AS "agentId", channel, updated_at AS "updatedAt", inbox_since AS "inboxSince", operator,
      wait_until AS "waitUntil", count(*) OVER ()::int AS total,
      row_number() OVER (ORDER BY CASE WHEN wait_until IS NOT NULL THEN inbox_since END, updated_at DESC) AS place
    FROM conversation.conversations JOIN unnest($1::text[], $2::int[]) AS agent (agent_id, since) USING (agent_id)
    WHERE inbox_since IS NOT NULL AND agent_version >= since ORDER BY place LIMIT $3
  ) AS listed ORDER BY place`;

type Row = HandoffColumns &
  Pick<InboxItem, 'id' | 'agentId' | 'updatedAt'> & {
    channel: ChannelType | null;
    total: number;
    lastMessages: Buffer[];
  };

@Injectable()
export class InboxList {
  constructor(
    private readonly db: Database,
    private readonly sealer: Sealer,
    private readonly replica: Replica,
  ) {}

  /** Of the published agents that `isWanted` lets through. A deleted agent's conversations are left out. */
  async read(isWanted: (agentId: string) => boolean, limit = 100): Promise<Inbox> {
    const agents = new Map([...this.replica.allPublished()].filter(([id]) => isWanted(id)));
    const since = [...agents.values()].map((published) => published.since);
    const rows = await this.db.rows<Row>(LIST, [[...agents.keys()], since, limit]);
    const items = rows.map((row) => ({
      id: row.id,
      agentId: row.agentId,
      agentName: agents.get(row.agentId)?.agent.name ?? row.agentId,
      channel: row.channel ?? undefined,
      updatedAt: row.updatedAt,
      ...viewOf(handoffIn(row) as Handoff),
      ...this.lastWordsOf(row),
    }));
    return { items, total: rows[0]?.total ?? 0 };
  }

  private lastWordsOf({ id, lastMessages }: Row): Pick<InboxItem, 'lastMessage' | 'needsAnswer'> {
    let needsAnswer = true;
    for (const sealed of lastMessages) {
      const message = this.sealer.open(sealed, sealOwner(id)) as ChatMessage;
      if (message.role === 'assistant' && message.metadata?.byOperator) needsAnswer = false;
      if (message.role !== 'user') continue;
      // Release 0.1.0 stored a message as it was typed.
      const text = replaceSecrets(message.content, () => HIDDEN);
      return { lastMessage: text.slice(0, SHOWN_CHARACTERS).toWellFormed(), needsAnswer };
    }
    return { lastMessage: '', needsAnswer };
  }
}
