import { Injectable } from '@nestjs/common';
import type { ConsentStep } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { RateLimit } from '@wakil/limits';
import { Outbox } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { hashToken, newToken, Sealer } from '@wakil/sealing';
import { Settings } from '@wakil/settings';
import { IsNull, MoreThan } from 'typeorm';
import { type LoginRequest, Logins } from '../../logins/logins';
import { Sessions } from '../../sessions/sessions';
import type { Proof } from '../../state/proof';
import { SessionStore } from '../../storage/session-store';
import type { AuthorizationServer } from '../authorization-servers';
import { GrantRow } from '../grant.entity';
import { hasOwnLogin } from '../standing';
import { type CheckedRequest, withParameters } from './authorization-requests';
import { consentOver, openTicket, sealTicket, type Ticket } from './ticket';

const LOGIN_MS = 15 * 60_000;
const CODE_MS = 2 * 60_000;

/** A consent whose person has yet to log in. */
export type OpenConsent = LoginRequest & { ticket: Ticket };

const awaitingLogin = (sessionId: string) => ({
  sessionId,
  codeHash: IsNull(),
  endsAt: MoreThan(new Date()),
});

/** From a person's yes, through their login, to the code for the client. */
@Injectable()
export class Consents {
  private readonly openings: RateLimit;

  constructor(
    private readonly db: Database,
    private readonly outbox: Outbox,
    private readonly sealer: Sealer,
    private readonly store: SessionStore,
    private readonly sessions: Sessions,
    private readonly logins: Logins,
    { limits }: Settings,
  ) {
    const limit = limits.sessionsPerMinute;
    const reason = because('limit.new_sessions', { limit });
    this.openings = new RateLimit(db, { id: 'consents', limit, seconds: 60, reason });
  }

  /** Opens the client's session. Its own token is shown to nobody, so only the grant's tokens reach it. */
  async give(
    { agentId, agentSince, agent }: AuthorizationServer,
    { request, client, returnUrl }: CheckedRequest,
    address: string,
  ): Promise<ConsentStep> {
    await this.openings.take(address);
    // A hosted client calls for all its users from a few addresses, so only those who are anonymous are limited by address.
    const isFromPage = !hasOwnLogin(agent);
    const sessionId = await this.store.create(
      { agentId, agentSince, isFromPage, tokenHash: hashToken(newToken('')) },
      'nobody',
    );
    await this.db.manager.insert(GrantRow, {
      sessionId,
      clientHash: hashToken(request.client_id),
      redirectHash: hashToken(request.redirect_uri),
      challenge: request.code_challenge,
      endsAt: new Date(Date.now() + LOGIN_MS),
    });
    const ticket = { sessionId, returnUrl, client: client.returnsTo };
    if (!hasOwnLogin(agent)) return this.issueCode(agentId, ticket);
    const session = await this.store.find(sessionId);
    if (!session) throw consentOver();
    const { loginForm, oauth } = this.sessions.describe(session);
    return { ticket: sealTicket(this.sealer, ticket), loginForm, oauth };
  }

  async resume({ agentId }: AuthorizationServer, text: string, address: string): Promise<OpenConsent> {
    const ticket = openTicket(this.sealer, text);
    const isOpen = await this.db.manager.existsBy(GrantRow, awaitingLogin(ticket.sessionId));
    const session = isOpen ? await this.store.find(ticket.sessionId) : undefined;
    if (session?.agentId !== agentId) throw consentOver();
    return { ticket, session, actor: `visitor:${session.id}`, address };
  }

  async finish(consent: OpenConsent, proof: Proof): Promise<ConsentStep> {
    await this.logins.admit(consent, proof);
    return this.issueCode(consent.session.agentId, consent.ticket);
  }

  /** The provider's pop-up logs the session in by itself, and the page asks until it has. */
  async afterProvider({ session, ticket }: OpenConsent): Promise<ConsentStep> {
    const { loggedIn, oauth } = this.sessions.describe(session);
    return loggedIn ? this.issueCode(session.agentId, ticket) : { oauth };
  }

  private issueCode(agentId: string, { sessionId, returnUrl, client }: Ticket): Promise<ConsentStep> {
    const code = newToken('wkc_');
    return this.outbox.transaction(async (tx, emit) => {
      const { affected } = await tx.update(GrantRow, awaitingLogin(sessionId), {
        codeHash: hashToken(code),
        endsAt: new Date(Date.now() + CODE_MS),
      });
      if (!affected) throw consentOver();
      const data = { sessionId, agentId, actor: `visitor:${sessionId}`, client };
      emit({ stream: 'sessions', type: 'wakil.session.granted', subject: sessionId, data });
      return { returnUrl: withParameters(returnUrl, { code }) };
    });
  }
}
