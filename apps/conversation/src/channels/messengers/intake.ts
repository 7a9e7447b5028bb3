import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { ChannelType } from '@wakil/contracts';
import { Database } from '@wakil/database';
import type { Arrival } from '@wakil/messengers';
import { newId, Sealer } from '@wakil/sealing';
import { Digester, Replica } from '@wakil/service';
import { Repository } from 'typeorm';
import { DueChats } from '../../storage/chat-queue';
import { chatOwner, ChatRow } from '../../storage/chat.entity';
import type { PageContent, StoredContent } from './work';

/** An event that is this old comes from a platform's backlog, whose events may overtake each other. */
const BACKLOG_AGE_MS = 5000;
const GATHER_MS = 1000;

// Chats are locked in the order of their keys, so that two webhooks cannot wait for each other.
const STORE = `
  WITH given AS (
    SELECT *, now() + wait * interval '1 ms' AS next_at
    FROM unnest($5::uuid[], $6::text[], $7::timestamptz[], $8::text[], $9::int[], $10::uuid[], $11::text[], $12::text[])
      WITH ORDINALITY AS new (id, key, time, content, wait, chat_id, chat_key, address, place)
    WHERE NOT EXISTS (SELECT FROM conversation.arrivals WHERE key = new.key)
  ), chat AS (
    INSERT INTO conversation.chats AS old (id, key, agent_id, agent_since, type, address, origin, wrote_at, due_at)
    SELECT DISTINCT ON (chat_key) chat_id, chat_key, $1, $2, $3, decode(address, 'base64'), $4, time, now()
    FROM given ORDER BY chat_key, time DESC
    ON CONFLICT (key) DO UPDATE SET origin = excluded.origin, wrote_at = greatest(old.wrote_at, excluded.wrote_at),
      due_at = now(), wakes = old.wakes + 1
    RETURNING id, key
  )
  INSERT INTO conversation.arrivals (id, key, chat_id, time, content, next_at)
  SELECT given.id, given.key, chat.id, time, decode(content, 'base64'), next_at
  FROM given JOIN chat ON chat.key = chat_key ORDER BY place ON CONFLICT (key) DO NOTHING`;

// A page has no platform's clock, so what it sends counts as written just after the visitor's last message.
const STORE_FROM_PAGE = `
  WITH chat AS (UPDATE conversation.chats SET due_at = now(), wakes = wakes + 1 WHERE id = $1 RETURNING id, wrote_at)
  INSERT INTO conversation.arrivals (id, key, chat_id, time, content, next_at)
  SELECT $2, $3, id, wrote_at, decode($4, 'base64'), now() FROM chat ON CONFLICT (key) DO NOTHING`;

interface Target {
  agentId: string;
  type: ChannelType;
}

/** Stores what has come in, once, for a worker to hear. */
@Injectable()
export class Intake {
  private readonly digester: Digester;

  constructor(
    @InjectRepository(ChatRow) private readonly chats: Repository<ChatRow>,
    private readonly db: Database,
    private readonly sealer: Sealer,
    private readonly replica: Replica,
    private readonly dueChats: DueChats,
  ) {
    this.digester = new Digester(db, sealer);
  }

  async store(target: Target, arrivals: Arrival[], origin: string): Promise<void> {
    if (!arrivals.length) return;
    const keyOf = await this.keysFor(target);
    const now = Date.now();
    const rows = arrivals.map(({ id, from, time, content, replyToken }) => {
      const [key, chatKey] = [keyOf('event', `${from} ${id}`), keyOf('chat', from)];
      return [
        ...[newId(), key, new Date(Math.min(time, now)), this.seal({ content, replyToken }, key)],
        now - time > BACKLOG_AGE_MS ? GATHER_MS : 0,
        ...[newId(), chatKey, this.sealer.seal(from, chatOwner(chatKey))],
      ];
    });
    const columns = rows[0]?.map((_, column) => rows.map((row) => row[column])) ?? [];
    const { since } = this.replica.published(target.agentId);
    await this.db.rows(STORE, [target.agentId, since, target.type, origin, ...columns]);
    this.dueChats.wake();
  }

  /** Of what comes through one link, only the first counts. */
  async storeFromPage(chat: ChatRow, linkName: string, content: PageContent): Promise<void> {
    const key = (await this.keysFor(chat))('link', linkName);
    await this.db.rows(STORE_FROM_PAGE, [chat.id, newId(), key, this.seal({ content }, key)]);
    this.dueChats.wake();
  }

  async chatOf(target: Target, address: string): Promise<ChatRow | null> {
    return this.chats.findOneBy({ key: (await this.keysFor(target))('chat', address) });
  }

  private seal(content: StoredContent, key: string): string {
    return this.sealer.seal(content, chatOwner(key));
  }

  /** A later agent with the same id gets other keys, and so inherits no chat. */
  private async keysFor({ agentId, type }: Target) {
    const digest = await this.digester.load();
    const { since } = this.replica.published(agentId);
    return (kind: 'chat' | 'event' | 'link', name: string) =>
      digest(JSON.stringify([kind, agentId, since, type, name]));
  }
}
