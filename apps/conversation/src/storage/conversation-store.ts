import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { type ChatMessage, Problem } from '@wakil/contracts';
import { Database, prepared, WITHOUT_FSYNC } from '@wakil/database';
import { Outbox } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { newId, Sealer } from '@wakil/sealing';
import { setTimeout } from 'node:timers/promises';
import { LessThan, Repository } from 'typeorm';
import { fromChatMessage, forStaff } from '../messages/chat-message';
import { isFromVisitor, type Message } from '../messages/message';
import { screenOldMessages, screenOldState } from '../secrets/screen-old';
import { firstExpiry } from '../secrets/stand-ins';
import type { Conversation, LeasedConversation, Unsaved } from '../state/conversation';
import { newState } from '../state/state';
import { DueChats, queueing, queueValues } from './chat-queue';
import { conversationEvent } from './conversation-event';
import { ConversationRow, type HandoffColumns, handoffIn } from './conversation.entity';
import { ConversationLeases, LEASE_END } from './leases';
import { MessageRow } from './message.entity';
import { openState, sealOwner, sealState } from './sealed-state';
import type { ThreadKey } from './thread-key';

/** How long a turn waits for the one before it. */
const PATIENCE_MS = 60_000;
const POLL_MS = 100;

const CLAIMED = `id, agent_id AS "agentId", agent_version AS "agentVersion", session_id AS "sessionId", stay, revision, state,
  screened, inbox_since AS "inboxSince", operator, wait_until AS "waitUntil"`;

// This need not wait for the disk. If a crash of the database loses the lease, the turn's next save fails, and a turn
// always saves before it starts a write.
const CLAIM = prepared(`
  INSERT INTO conversation.conversations AS old (id, thread, agent_id, agent_version, session_id, stay, lease, lease_until)
  VALUES ($1, $2, $3, $4, $5, $6, $7, ${LEASE_END})
  ON CONFLICT (thread) DO UPDATE SET (lease, lease_until) = (excluded.lease, excluded.lease_until)
  WHERE old.lease IS NULL OR old.lease_until < now()
  RETURNING ${CLAIMED}, ${WITHOUT_FSYNC}`);

const CLAIM_BY_ID = `
  WITH claimed AS (
    UPDATE conversation.conversations SET (lease, lease_until) = ($2, ${LEASE_END})
    WHERE id = $1 AND (lease IS NULL OR lease_until < now()) RETURNING *
  ) SELECT ${CLAIMED} FROM claimed`;

const saving = (moreColumns = '') => `
  change AS (
    UPDATE conversation.conversations
    SET (lease, agent_version, revision, handed_off, state, screened, secrets_until, updated_at) =
      ($3, $4, $5, handed_off OR $14::timestamptz IS NOT NULL, decode($7, 'base64'), true, $13, now()),
      (inbox_since, operator, wait_until, announced_at) = ($14, $15, $16, CASE WHEN $6 THEN now() ELSE announced_at END),
      first_message = least(first_message, $17::int)${moreColumns}
    WHERE id = $1 AND lease = $2 RETURNING id, id::text AS subject
  ), said AS (
    INSERT INTO conversation.messages
    SELECT gen_random_uuid(), id, position, decode(message, 'base64') FROM change, unnest($8::int[], $9::text[]) AS new (position, message)
    ON CONFLICT (conversation_id, position) DO UPDATE SET message = excluded.message
  ), asked AS (
    INSERT INTO conversation.unanswered SELECT $10, id, $11, now(), decode($12, 'base64') FROM change WHERE $12::text IS NOT NULL
  )`;
const SAVE = saving();
const SAVE_IN_CHAT = `${saving(', chat_id = $18, channel = $23')}, ${queueing(18, 'change')}`;

type Row = Pick<ConversationRow, Exclude<keyof Conversation, 'handoff'> | 'screened'> & HandoffColumns;

/** Stores the lease, and gives the row if nobody else holds it. */
type Take = (lease: string) => Promise<Row | undefined>;

@Injectable()
export class ConversationStore {
  private readonly lastInLine = new Map<string, Promise<unknown>>();

  constructor(
    @InjectRepository(ConversationRow) private readonly conversations: Repository<ConversationRow>,
    @InjectRepository(MessageRow) private readonly messageRows: Repository<MessageRow>,
    private readonly db: Database,
    private readonly outbox: Outbox,
    private readonly sealer: Sealer,
    private readonly leases: ConversationLeases,
    private readonly dueChats: DueChats,
  ) {}

  /** Leases the thread's conversation, or a new one, as soon as no other turn has it. */
  async claim(
    thread: ThreadKey,
    fresh: Pick<Conversation, 'agentId' | 'agentVersion' | 'sessionId'>,
  ): Promise<LeasedConversation> {
    const values = [newId(), thread.hash, fresh.agentId, fresh.agentVersion, fresh.sessionId, thread.stay];
    return this.leasing(
      thread.hash,
      async (lease) => (await this.db.rows<Row>(CLAIM, [...values, lease]))[0],
    );
  }

  /** The same for a turn that its visitor has not asked for. */
  async claimById(id: string): Promise<LeasedConversation> {
    const conversation = await this.leasing(id, async (lease) => {
      const [row] = await this.db.rows<Row>(CLAIM_BY_ID, [id, lease]);
      if (row || (await this.conversations.existsBy({ id }))) return row;
      throw new Problem('not_found', because('conversation.transcript_not_found'));
    });
    return { ...conversation, isUnprompted: true };
  }

  async find(thread: ThreadKey): Promise<(Conversation & { busy: boolean }) | undefined> {
    const row = await this.conversations.findOneBy({ thread: thread.hash });
    return row ? { ...this.open(row), busy: row.busy } : undefined;
  }

  /** The last `count` messages before the place `end`, oldest first. */
  async messages(id: string, count?: number, end = 2 ** 31 - 1): Promise<Message[]> {
    const rows = await this.messageRows.find({
      where: { conversationId: id, position: LessThan(end) },
      order: { position: 'DESC' },
      take: count,
    });
    return this.openMessages(id, rows.reverse());
  }

  /** From a conversation's rows, oldest first. */
  openMessages(id: string, rows: Pick<MessageRow, 'message' | 'screened'>[]): Message[] {
    const stored = rows.map(({ message }) => this.sealer.open(message, sealOwner(id)) as ChatMessage);
    const old = rows.findLastIndex(({ screened }) => !screened) + 1;
    const screened = old ? [...screenOldMessages(stored.slice(0, old)), ...stored.slice(old)] : stored;
    return screened.map(fromChatMessage);
  }

  /** The state, the messages and the events commit together, and only while the lease holds. */
  async save(
    conversation: LeasedConversation,
    { messages, events, unanswered, forChat }: Unsaved,
    { release }: { release: boolean },
  ): Promise<void> {
    const { id, agentId, agentVersion, revision, state, lease, handoff, isUnprompted } = conversation;
    const seal = (value: unknown) => this.sealer.seal(value, sealOwner(id));
    const isAnnounced = !!(isUnprompted ?? handoff);
    const values: unknown[] = [
      ...[
        id,
        lease,
        release ? null : lease,
        agentVersion,
        revision,
        isAnnounced,
        sealState(this.sealer, id, state),
      ],
      ...[[...messages.keys()], [...messages.values()].map((message) => seal(forStaff(message)))],
      ...[newId(), agentId, unanswered === undefined ? null : seal(unanswered), firstExpiry(state)],
      ...[handoff?.since, handoff?.operator, handoff?.waitUntil],
      [...messages].find(([, message]) => isFromVisitor(message))?.[0],
    ];
    const { chat } = state;
    if (chat) values.push(...queueValues(this.sealer, chat.id, forChat), chat.type);
    const newEvents = events.map((event) =>
      conversationEvent(this.sealer, conversation, chat ? { ...event, channel: chat.type } : event),
    );
    if (!(await this.outbox.changeWith(chat ? SAVE_IN_CHAT : SAVE, values, newEvents)).size)
      throw new Problem('conflict', because('conversation.taken_over'));
    if (release) this.leases.drop(id, lease);
    if (isUnprompted && forChat?.deliveries.length) this.dueChats.wake();
  }

  /** Gives the lease up, and leaves the conversation as it was last stored. */
  async release({ id, lease }: LeasedConversation): Promise<void> {
    this.leases.drop(id, lease);
    await this.db.rows('UPDATE conversation.conversations SET lease = NULL WHERE id = $1 AND lease = $2', [
      id,
      lease,
    ]);
  }

  /** Those who wait on this replica under one name get the lease in the order in which they came. */
  private leasing(name: string, take: Take): Promise<LeasedConversation> {
    const deadline = Date.now() + PATIENCE_MS;
    const wait = () => this.waitForLease(take, deadline);
    const leased = this.lastInLine.get(name)?.then(wait, wait) ?? wait();
    this.lastInLine.set(name, leased);
    return leased.finally(() => this.lastInLine.get(name) === leased && this.lastInLine.delete(name));
  }

  private async waitForLease(take: Take, deadline: number): Promise<LeasedConversation> {
    while (Date.now() < deadline) {
      const got = await this.leases.acquire(take);
      if (got) return { ...this.open(got.row), lease: got.lease };
      await setTimeout(POLL_MS);
    }
    throw new Problem('conflict', because('conversation.turn_under_way'));
  }

  private open(row: Row): Conversation {
    const { id, agentId, agentVersion, sessionId, stay, revision } = row;
    const state = row.state ? openState(this.sealer, id, row.state) : newState();
    if (!row.screened) screenOldState(state);
    const handoff = handoffIn(row);
    return { id, agentId, agentVersion, sessionId: sessionId ?? undefined, stay, revision, state, handoff };
  }
}
