import { Injectable } from '@nestjs/common';
import { type Ask, type Erasure, faultAt, type NewErasure, Problem, type Stays } from '@wakil/contracts';
import { type Emit, Outbox, Transport } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { Sealer } from '@wakil/sealing';
import { AccountIndex } from '../accounts/account-index';
import { namesOfAccount, namesOfSubject } from '../accounts/names';
import { Logouts } from '../logouts/logouts';
import { nameIn, stayIn } from '../state/session-state';
import { RevokedRow } from '../storage/revoked.entity';
import { SessionStore } from '../storage/session-store';
import { VisitRow } from '../storage/visit.entity';
import { takeVisits } from '../storage/visits';

function emitErased(emit: Emit, sessionId: string, agentId: string, actor: string, stays: Stays = {}): void {
  const data = { sessionId, agentId, actor, ...stays };
  emit({ stream: 'sessions', type: 'wakil.session.erased', subject: sessionId, data });
}

/** Forgets a visitor here, and tells the other services to with `wakil.session.erased`. */
@Injectable()
export class Erasures {
  constructor(
    private readonly index: AccountIndex,
    private readonly sealer: Sealer,
    private readonly outbox: Outbox,
    private readonly transport: Transport,
    private readonly store: SessionStore,
    private readonly logouts: Logouts,
  ) {}

  async erase(visitor: NewErasure, actor: string): Promise<Erasure> {
    const sessionIds = await this.eraseNamed(visitor, actor);
    await this.transport.catchUp();
    return { sessionIds };
  }

  private async eraseNamed(visitor: NewErasure, actor: string): Promise<string[]> {
    const { sessionId, agentId, account, subject, channel } = visitor;
    if ([sessionId, account, subject].filter(Boolean).length === 1 && (!channel || account)) {
      if (sessionId) return this.eraseSession(sessionId, agentId, actor);
      if (agentId && channel && account) return this.eraseChat({ agentId, channel, userId: account }, actor);
      if (agentId)
        return this.eraseVisitor(
          agentId,
          account ? namesOfAccount(account) : namesOfSubject(subject as string),
          actor,
        );
    }
    throw Problem.of('invalid_request', [faultAt('', because('session.erasure_needs_target'))]);
  }

  private async eraseChat(user: Ask<'conversation.chatSessions'>, actor: string): Promise<string[]> {
    const sessionIds = await this.transport.ask('conversation.chatSessions', user);
    for (const id of sessionIds) await this.eraseSession(id, user.agentId, actor);
    return sessionIds;
  }

  /** All that was done in the session, by whomever. */
  private async eraseSession(id: string, givenAgentId: string | undefined, actor: string): Promise<string[]> {
    const removed = await this.outbox.transaction(async (tx, emit) => {
      const session = await this.store.lock(tx, id);
      if (session) await this.store.delete(tx, emit, session, actor);
      const visit = await tx.findOneBy(VisitRow, { sessionId: id });
      await tx.delete(VisitRow, { sessionId: id });
      const revoked = await tx.findOneBy(RevokedRow, { id });
      await tx.delete(RevokedRow, { id });
      const agentId = (session ?? visit ?? revoked)?.agentId ?? givenAgentId;
      if (!agentId) throw new Problem('not_found', because('session.erasure_not_found'));
      emitErased(emit, id, agentId, actor);
      return session;
    });
    if (removed) await this.logouts.tellApi(removed, removed.state.login);
    return [id];
  }

  /** Gives the sessions that they had logged in to. */
  private async eraseVisitor(agentId: string, names: string[], actor: string): Promise<string[]> {
    const visits = await this.index.visitsOf(names, agentId);
    const sessionIds = [...new Set(visits.map(({ sessionId }) => sessionId))].sort();
    for (const id of sessionIds) await this.eraseVisits(id, agentId, new Set(names), actor);
    return sessionIds;
  }

  /** One visitor's stays in the session. The session itself goes only if they are still in it. */
  private async eraseVisits(id: string, agentId: string, names: Set<unknown>, actor: string): Promise<void> {
    const removed = await this.outbox.transaction(async (tx, emit) => {
      const session = await this.store.lock(tx, id);
      const theirs = session && names.has(nameIn(session.state)) ? session : undefined;
      if (theirs) await this.store.delete(tx, emit, theirs, actor);
      for (const stays of await takeVisits(tx, this.sealer, id, names, session && stayIn(session.state)))
        emitErased(emit, id, agentId, actor, stays);
      return theirs;
    });
    if (removed) await this.logouts.tellApi(removed, removed.state.login);
  }
}
