import { Injectable } from '@nestjs/common';
import { type ChatMessage, type NewEvent, Problem } from '@wakil/contracts';
import { Database, prepared, WITHOUT_FSYNC } from '@wakil/database';
import { Outbox } from '@wakil/messaging';
import { newId, Sealer } from '@wakil/sealing';
import { setTimeout } from 'node:timers/promises';
import { screenOldMessages, screenOldState } from '../secrets/screen-old';
import { firstExpiry } from '../secrets/stand-ins';
import { type Conversation, newState, type State, type Unsaved } from './conversation';
import { LEASE_END, Leases } from './leases';

const PATIENCE_MS = 60_000;
const POLL_MS = 100;

const COLUMNS = `id, agent_id AS "agentId", agent_version AS "agentVersion", session_id AS "sessionId", revision, state, screened`;

// A turn whose lease was lost in a crash cannot save, and it saves before any write.
const CLAIM = prepared(`
  INSERT INTO conversation.conversations AS old (id, thread, agent_id, agent_version, session_id, stay, lease, lease_until)
  VALUES ($1, $2, $3, $4, $5, $6, $7, ${LEASE_END})
  ON CONFLICT (thread) DO UPDATE SET (lease, lease_until) = (excluded.lease, excluded.lease_until)
  WHERE old.lease IS NULL OR old.lease_until < now()
  RETURNING ${COLUMNS}, ${WITHOUT_FSYNC}`);

const SAVE = `
  change AS (
    UPDATE conversation.conversations
    SET (lease, agent_version, revision, handed_off, state, screened, secrets_until, updated_at) =
      ($3, $4, $5, handed_off OR $6, decode($7, 'base64'), true, $13, now())
    WHERE id = $1 AND lease = $2 RETURNING id, id::text AS subject
  ), said AS (
    INSERT INTO conversation.messages
    SELECT gen_random_uuid(), id, position, decode(message, 'base64') FROM change, unnest($8::int[], $9::text[]) AS new (position, message)
    ON CONFLICT (conversation_id, position) DO UPDATE SET message = excluded.message
  ), asked AS (
    INSERT INTO conversation.unanswered SELECT $10, id, $11, now(), decode($12, 'base64') FROM change WHERE $12::text IS NOT NULL
  )`;

type Row = Omit<Conversation, 'state' | 'sessionId'> & {
  state: Buffer | null;
  sessionId: string | null;
  screened: boolean;
};
export type Held = Conversation & { lease: string };

/** Names a conversation. `stay` says whose it is among the session's visitors. */
export interface ThreadKey {
  hash: string;
  stay: string;
}

export const sealOwner = (id: string): string => `conversation:${id}`;

@Injectable()
export class ConversationStore {
  constructor(
    private readonly db: Database,
    private readonly outbox: Outbox,
    private readonly sealer: Sealer,
    private readonly leases: Leases,
  ) {}

  /** The thread's conversation, or a new one, once no other turn holds it. */
  async claim(
    thread: ThreadKey,
    fresh: Pick<Conversation, 'agentId' | 'agentVersion' | 'sessionId'>,
  ): Promise<Held> {
    const values = [newId(), thread.hash, fresh.agentId, fresh.agentVersion, fresh.sessionId, thread.stay];
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline;) {
      const got = await this.leases.acquire(
        async (lease) => (await this.db.rows<Row>(CLAIM, [...values, lease]))[0],
      );
      if (got) return { ...this.open(got.row), lease: got.lease };
      await setTimeout(POLL_MS);
    }
    throw new Problem('conflict', 'Another turn of this conversation is still under way. Try again.');
  }

  async find(thread: ThreadKey): Promise<(Conversation & { busy: boolean }) | undefined> {
    const [row] = await this.db.rows<Row & { busy: boolean }>(
      `SELECT ${COLUMNS}, lease IS NOT NULL AND lease_until > now() AS busy FROM conversation.conversations WHERE thread = $1`,
      [thread.hash],
    );
    return row && { ...this.open(row), busy: row.busy };
  }

  /** Those before `length`, or the last `count` of them. */
  async messages(id: string, count: number | null = null, length = 2 ** 31 - 1): Promise<ChatMessage[]> {
    const rows = await this.db.rows<{ message: Buffer; screened: boolean }>(
      'SELECT message, screened FROM conversation.messages WHERE conversation_id = $1 AND position < $3 ORDER BY position DESC LIMIT $2',
      [id, count, length],
    );
    const messages = rows
      .reverse()
      .map(({ message }) => this.sealer.open(message, sealOwner(id)) as ChatMessage);
    const old = rows.findLastIndex(({ screened }) => !screened) + 1;
    return old ? [...screenOldMessages(messages.slice(0, old)), ...messages.slice(old)] : messages;
  }

  /** The state, the messages and the events commit together, and only while the lease holds. */
  async save(
    held: Held,
    { messages, events, unanswered }: Unsaved,
    { release }: { release: boolean },
  ): Promise<void> {
    const { id, agentId, agentVersion, sessionId, revision, state, lease } = held;
    const seal = (value: unknown) => this.sealer.seal(value, sealOwner(id));
    const handedOff = events.some(({ change }) => change === 'handed_off');
    const values = [
      ...[id, lease, release ? null : lease, agentVersion, revision, handedOff, seal(state)],
      ...[[...messages.keys()], [...messages.values()].map(seal)],
      ...[newId(), agentId, unanswered === undefined ? null : seal(unanswered), firstExpiry(state)],
    ];
    const told = events.map(({ change, ...more }): NewEvent => ({
      stream: 'conversations',
      type: `wakil.conversation.${change}`,
      subject: id,
      data: { id, agentId, agentVersion, sessionId, ...more },
    }));
    if (!(await this.outbox.changeWith(SAVE, values, told)).size)
      throw new Problem('conflict', 'Another turn has taken the conversation over.');
    if (release) this.leases.drop(id, lease);
  }

  /** Leaves the conversation as it was last stored. */
  async release({ id, lease }: Held): Promise<void> {
    this.leases.drop(id, lease);
    await this.db.rows('UPDATE conversation.conversations SET lease = NULL WHERE id = $1 AND lease = $2', [
      id,
      lease,
    ]);
  }

  private open({ state, sessionId, screened, ...row }: Row): Conversation {
    const opened = state ? (this.sealer.open(state, sealOwner(row.id)) as State) : newState();
    if (!screened) screenOldState(opened);
    return { ...row, sessionId: sessionId ?? undefined, state: opened };
  }
}
