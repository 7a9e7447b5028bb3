import { Injectable } from '@nestjs/common';
import { type Erasure, type NewErasure, Problem } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Outbox, Transport } from '@wakil/messaging';
import { Sealer } from '@wakil/sealing';
import { Logouts } from '../logins/logouts';
import { SessionStore } from '../sessions/session-store';
import { sessionsOf } from './sessions-of';

const FORGET = `
  WITH live AS (DELETE FROM session.sessions WHERE id = $1 RETURNING agent_id),
    past AS (DELETE FROM session.visits WHERE session_id = $1 RETURNING agent_id)
  TABLE live UNION TABLE past`;

/** Forgets a visitor here, and tells the other services to with `wakil.session.erased`. */
@Injectable()
export class Erasures {
  constructor(
    private readonly db: Database,
    private readonly sealer: Sealer,
    private readonly outbox: Outbox,
    private readonly transport: Transport,
    private readonly store: SessionStore,
    private readonly logouts: Logouts,
  ) {}

  async erase(visitor: NewErasure, actor: string): Promise<Erasure> {
    const { sessionId, agentId, account, subject } = visitor;
    if ([sessionId, account, subject].filter(Boolean).length !== 1 || !(sessionId ?? agentId))
      throw Problem.of('invalid_request', [
        { path: '', message: 'Give a sessionId, or an agentId with either account or subject' },
      ]);
    const sessionIds = sessionId ? [sessionId] : await sessionsOf(this.db, this.sealer, visitor);
    for (const id of sessionIds) await this.eraseSession(id, agentId, actor);
    await this.transport.catchUp();
    return { sessionIds };
  }

  private async eraseSession(
    sessionId: string,
    givenAgentId: string | undefined,
    actor: string,
  ): Promise<void> {
    const live = await this.store.find(sessionId);
    await this.outbox.transaction(async (tx, emit) => {
      const [known] = await tx.query<{ agent_id: string }[]>(FORGET, [sessionId]);
      const agentId = known?.agent_id ?? givenAgentId;
      if (!agentId)
        throw new Problem(
          'not_found',
          'There is no such session. To erase what a revoked one left, give its agentId too.',
        );
      const event = { stream: 'sessions', subject: sessionId, data: { sessionId, agentId, actor } } as const;
      if (live) emit({ ...event, type: 'wakil.session.revoked' });
      emit({ ...event, type: 'wakil.session.erased' });
    });
    if (live) await this.logouts.tellApi(live.agentId, live.state.login?.context);
  }
}
