import { Injectable } from '@nestjs/common';
import { Batcher } from '@wakil/background';
import { Problem, type SessionChange, type SessionQuery, UUID } from '@wakil/contracts';
import { Database, pageOf, type Prepared, prepared } from '@wakil/database';
import { type Emit, Outbox } from '@wakil/messaging';
import { newId, Sealer } from '@wakil/sealing';
import { daysAgo } from '@wakil/service';
import type { EntityManager } from 'typeorm';
import { dueAt, type SessionState, type StoredSession } from './session-state';
import { SessionRow, STATE_OWNER } from './session.entity';

const SELECT = `SELECT id, agent_id AS "agentId", created_at AS "createdAt", idle_since AS "idleSince", state FROM session.sessions WHERE`;
const BY_TOKEN = prepared(`${SELECT} token_hash = $1`);
// One lookup for each, so that the plan is right at any size of the table.
const BY_IDS = prepared(
  `SELECT found.* FROM unnest($1::uuid[]) wanted, LATERAL (${SELECT} id = wanted OFFSET 0) found`,
);

/** The actor of what Wakil does by itself. */
export const RUNTIME = 'runtime';

export const noSuchSession = () => new Problem('not_found', 'There is no such session.');

/** Puts something that happened to the session on record. */
export type Note = (change: SessionChange, loginId?: string) => void;

const noting =
  (emit: Emit, { id, agentId }: Pick<StoredSession, 'id' | 'agentId'>, actor: string): Note =>
  (change, loginId) =>
    emit({
      stream: 'sessions',
      type: `wakil.session.${change}`,
      subject: id,
      data: { sessionId: id, agentId, actor, loginId },
    });

@Injectable()
export class SessionStore {
  // Every private run reads its session. Those that wait together share a statement, which begins after each was asked.
  private readonly reads = new Batcher<{ id: string; row?: SessionRow }>(
    async (reads) => {
      const rows = await this.select(BY_IDS, [reads.map(({ id }) => id)]);
      const found = new Map(rows.map((row) => [row.id, row]));
      for (const read of reads) read.row = found.get(read.id);
    },
    { maxWeight: 200, weigh: () => 1 },
  );

  constructor(
    private readonly db: Database,
    private readonly outbox: Outbox,
    private readonly sealer: Sealer,
  ) {}

  create(agentId: string, tokenHash: string, actor: string): Promise<string> {
    const id = newId();
    return this.outbox.transaction(async (tx, emit) => {
      await tx.insert(SessionRow, {
        id,
        agentId,
        tokenHash,
        createdAt: new Date(),
        ...this.columns(id, { logouts: 0 }),
      });
      noting(emit, { id, agentId }, actor)('opened');
      return id;
    });
  }

  async find(id: string): Promise<StoredSession | undefined> {
    const read: { id: string; row?: SessionRow } = { id };
    if (UUID.pattern.test(id)) await this.reads.add(read);
    return read.row && this.open(read.row);
  }

  async findByToken(tokenHash: string): Promise<StoredSession | undefined> {
    const [row] = await this.select(BY_TOKEN, [tokenHash]);
    return row && this.open(row);
  }

  async due(limit: number, except: string[]): Promise<StoredSession[]> {
    const rows = await this.select(`${SELECT} due_at <= $1 AND id <> ALL($3) ORDER BY due_at LIMIT $2`, [
      new Date(),
      limit,
      except,
    ]);
    return rows.map((row) => this.open(row));
  }

  async list({ agentId, ...page }: SessionQuery): Promise<{ items: StoredSession[]; next: string | null }> {
    const { items, next } = await pageOf(this.db.manager, SessionRow, page, { where: { agentId } });
    return { items: items.map((row) => this.open(row)), next };
  }

  /**
   * Replaces a session's state with what `next` makes of it, with the row locked. `next` returns nothing to
   * leave it as it is. Gives the state before and after, or nothing if the session is gone.
   */
  change(id: string, actor: string, next: (state: SessionState, note: Note) => SessionState | undefined) {
    return this.outbox.transaction(async (tx, emit) => {
      const session = await this.lock(tx, id);
      if (!session) return undefined;
      const state = next(session.state, noting(emit, session, actor));
      if (state) await tx.update(SessionRow, id, this.columns(id, state));
      return { before: session.state, after: { ...session, state: state ?? session.state } };
    });
  }

  /** A change that a request asked for. In standalone, what waited for it has moved on when this resolves. */
  async changeNow(...change: Parameters<SessionStore['change']>) {
    const changed = await this.change(...change);
    if (!changed) throw noSuchSession();
    await this.outbox.catchUp();
    return changed;
  }

  async remove(id: string, actor: string): Promise<StoredSession> {
    const removed = await this.outbox.transaction(async (tx, emit) => {
      const session = UUID.pattern.test(id) && (await this.lock(tx, id));
      if (!session) throw noSuchSession();
      await tx.delete(SessionRow, id);
      noting(emit, session, actor)('revoked', session.state.login?.id);
      return session;
    });
    await this.outbox.catchUp();
    return removed;
  }

  private async lock(tx: EntityManager, id: string): Promise<StoredSession | undefined> {
    const row = await tx.findOne(SessionRow, { where: { id }, lock: { mode: 'pessimistic_write' } });
    return row ? this.open(row) : undefined;
  }

  /** Also notes that they are in use. */
  private async select(sql: string | Prepared, values: unknown[]): Promise<SessionRow[]> {
    const rows = await this.db.rows<SessionRow>(sql, values);
    for (const { id, idleSince } of rows)
      if (idleSince && idleSince < daysAgo(1))
        await this.db.rows(
          'UPDATE session.sessions SET idle_since = now() WHERE id = $1 AND idle_since IS NOT NULL',
          [id],
        );
    return rows;
  }

  private open({ id, agentId, createdAt, state }: SessionRow): StoredSession {
    return { id, agentId, createdAt, state: this.sealer.open(state, STATE_OWNER + id) as SessionState };
  }

  private columns(id: string, state: SessionState) {
    return {
      dueAt: dueAt(state),
      idleSince: state.login ? null : new Date(),
      state: Buffer.from(this.sealer.seal(state, STATE_OWNER + id), 'base64'),
    };
  }
}
