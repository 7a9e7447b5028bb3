import { Injectable } from '@nestjs/common';
import { idsIn, type ListedSession, mintedAt, type SessionPage, type SessionQuery } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { AccountIndex } from '../accounts/account-index';
import { namesOfEither } from '../accounts/names';
import { SessionStore } from '../storage/session-store';
import { summaryOf } from './session-summary';

const OPEN = 'SELECT id, agent_id FROM session.sessions';
const OPEN_OR_REVOKED = `${OPEN} UNION ALL SELECT id, agent_id FROM session.revoked`;
const VISITED = 'SELECT DISTINCT session_id AS id, agent_id FROM session.visits';

const pageSql = (sessions: string) => `
  SELECT id, agent_id AS "agentId" FROM (${sessions}) listed
  WHERE ($1::text IS NULL OR agent_id = $1) AND ($2::uuid IS NULL OR id < $2) AND ($3::uuid[] IS NULL OR id = ANY($3))
    AND ($4::uuid IS NULL OR id = $4) AND ($5::text IS NULL OR right(id::text, 8) = $5)
  ORDER BY id DESC LIMIT $6`;

@Injectable()
export class SessionList {
  constructor(
    private readonly db: Database,
    private readonly store: SessionStore,
    private readonly accounts: AccountIndex,
  ) {}

  /** Newest first. With an `account`, those that it has ever logged in to. */
  async read(query: SessionQuery, account?: string): Promise<SessionPage> {
    const { agentId, sessionId, withEnded, cursor, limit = 50 } = query;
    const visits = account ? await this.accounts.visitsOf(namesOfEither(account), agentId) : undefined;
    const { wholeId, shortId } = idsIn(sessionId);
    const rows = await this.db.rows<{ id: string; agentId: string }>(
      pageSql(!withEnded ? OPEN : visits ? VISITED : OPEN_OR_REVOKED),
      [agentId, cursor, visits?.map((visit) => visit.sessionId), wholeId, shortId, limit + 1],
    );
    const page = rows.slice(0, limit);
    const open = await this.store.peek(page.map(({ id }) => id));
    const items = page.flatMap((row): ListedSession[] => {
      const session = open.find(({ id }) => id === row.id);
      if (session) return [summaryOf(session)];
      return withEnded ? [{ ...row, createdAt: mintedAt(row.id), loggedIn: false, ended: true }] : [];
    });
    return { items, next: (rows.length > limit && page.at(-1)?.id) || null };
  }
}
