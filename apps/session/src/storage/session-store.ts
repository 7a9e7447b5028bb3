import { Injectable } from '@nestjs/common';
import { Batcher } from '@wakil/background';
import { Problem, type SessionChange, UUID } from '@wakil/contracts';
import { Database, type Prepared, prepared } from '@wakil/database';
import { type Emit, Outbox } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { newId, Sealer } from '@wakil/sealing';
import { daysAgo, Replica } from '@wakil/service';
import type { EntityManager } from 'typeorm';
import {
  asOfNow,
  dueAt,
  nameIn,
  type SessionState,
  stayIn,
  type StoredSession,
} from '../state/session-state';
import { RevokedRow } from './revoked.entity';
import { SessionRow, STATE_OWNER } from './session.entity';
import { recordLeaving, recordVisit } from './visits';

const SELECT = `SELECT id, agent_id AS "agentId", agent_since AS "agentSince", from_page AS "isFromPage",
  created_at AS "createdAt", idle_since AS "idleSince", state FROM session.sessions WHERE`;
const BY_TOKEN = prepared(`${SELECT} token_hash = $1`);
// One lookup for each, so that the plan is right at any size of the table.
const BY_IDS = prepared(
  `SELECT found.* FROM unnest($1::uuid[]) wanted, LATERAL (${SELECT} id = wanted OFFSET 0) found`,
);

/** The actor of what Wakil does by itself. */
export const RUNTIME = 'runtime';

export const noSuchSession = () => new Problem('not_found', because('session.not_found'));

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
    private readonly replica: Replica,
  ) {}

  create(
    opening: Pick<SessionRow, 'agentId' | 'agentSince' | 'isFromPage' | 'tokenHash'>,
    actor: string,
  ): Promise<string> {
    const id = newId();
    return this.outbox.transaction(async (tx, emit) => {
      await tx.insert(SessionRow, {
        id,
        ...opening,
        createdAt: new Date(),
        ...this.columns(id, { logouts: 0 }),
      });
      noting(emit, { id, agentId: opening.agentId }, actor)('opened');
      return id;
    });
  }

  async find(id: string): Promise<StoredSession | undefined> {
    const read: { id: string; row?: SessionRow } = { id };
    if (UUID.pattern.test(id)) await this.reads.add(read);
    return this.current(read.row ? [read.row] : [])[0];
  }

  async findByToken(tokenHash: string): Promise<StoredSession | undefined> {
    return this.current(await this.select(BY_TOKEN, [tokenHash]))[0];
  }

  async due(limit: number, except: string[]): Promise<StoredSession[]> {
    const rows = await this.select(`${SELECT} due_at <= $1 AND id <> ALL($3) ORDER BY due_at LIMIT $2`, [
      new Date(),
      limit,
      except,
    ]);
    return rows.map((row) => this.openAsOfNow(row));
  }

  /** For staff, so it does not count as their use. */
  async peek(ids: string[]): Promise<StoredSession[]> {
    return this.current(await this.db.rows<SessionRow>(BY_IDS, [ids]));
  }

  /**
   * Replaces a session's state with what `next` makes of it, with the row locked. `next` returns nothing to
   * leave it as it is. Gives the state before and after, or nothing if the session is gone.
   */
  change(id: string, actor: string, next: (state: SessionState, note: Note) => SessionState | undefined) {
    return this.outbox.transaction(async (tx, emit) => {
      const session = await this.lock(tx, id);
      if (!session || this.replica.isReplaced(session)) return undefined;
      const note = noting(emit, session, actor);
      const before = asOfNow(session.state);
      const { login } = session.state;
      if (login && !before.login) noting(emit, session, RUNTIME)('expired', login.id);
      const after = { ...session, state: next(before, note) ?? before };
      if (after.state !== session.state) await this.replace(tx, session, after);
      return { before, after };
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
      await this.delete(tx, emit, session, actor);
      await tx.insert(RevokedRow, { id, agentId: session.agentId });
      return session;
    });
    await this.outbox.catchUp();
    return removed;
  }

  /** The session as it is stored, which nobody else can change until the transaction ends. */
  async lock(tx: EntityManager, id: string): Promise<StoredSession | undefined> {
    const row = await tx.findOne(SessionRow, { where: { id }, lock: { mode: 'pessimistic_write' } });
    return row ? this.open(row) : undefined;
  }

  async delete(tx: EntityManager, emit: Emit, session: StoredSession, actor: string): Promise<void> {
    await recordLeaving(tx, this.sealer, session);
    await tx.delete(SessionRow, session.id);
    noting(emit, session, actor)('revoked', session.state.login?.id);
  }

  private async replace(tx: EntityManager, before: StoredSession, after: StoredSession): Promise<void> {
    const hasLeft = stayIn(after.state) !== stayIn(before.state);
    if (hasLeft) await recordLeaving(tx, this.sealer, before, stayIn(after.state));
    if (hasLeft || !nameIn(before.state)) await recordVisit(tx, this.sealer, after);
    await tx.update(SessionRow, after.id, this.columns(after.id, after.state));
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

  /** Without those of a deleted agent, which are about to be revoked. */
  private current(rows: SessionRow[]): StoredSession[] {
    return rows.filter((row) => !this.replica.isReplaced(row)).map((row) => this.openAsOfNow(row));
  }

  private openAsOfNow(row: SessionRow): StoredSession {
    const session = this.open(row);
    session.state = asOfNow(session.state);
    return session;
  }

  private open({ id, agentId, agentSince, isFromPage, createdAt, state: sealed }: SessionRow): StoredSession {
    const state = this.sealer.open(sealed, STATE_OWNER + id) as SessionState;
    return { id, agentId, agentSince, isFromPage, createdAt, state };
  }

  private columns(id: string, state: SessionState) {
    return {
      dueAt: dueAt(state),
      idleSince: state.login ? null : new Date(),
      state: Buffer.from(this.sealer.seal(state, STATE_OWNER + id), 'base64'),
    };
  }
}
