import { Injectable, Logger } from '@nestjs/common';
import { type OAuthLogin, type OAuthOutcome, type OAuthReturn, Problem } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';
import { because } from '@wakil/phrases';
import { hashToken, newToken } from '@wakil/sealing';
import { Replica } from '@wakil/service';
import { refuseIfOvertaken } from '../logins/admit';
import { LinkLogins } from '../logins/link-logins';
import { type LoginRequest, Logins } from '../logins/logins';
import { Logouts } from '../logouts/logouts';
import { ProviderFailure } from '../provider/failures';
import { Providers } from '../provider/providers';
import { MAX_NAME } from '../state/claimant';
import type { Proof } from '../state/proof';
import type { OAuthAttempt, OAuthChecks, SessionState } from '../state/session-state';
import { SessionStore } from '../storage/session-store';
import { checkReturn } from './check-return';

const ATTEMPT_MS = 10 * 60_000;
/** The person said no, or was not let in. Any other error is about the provider or the agent's settings. */
const REFUSAL = /^access_denied$|_required$/;

const noSuchLogin = () => new Problem('conflict', because('oauth.no_such_login'));

/** A logout drops the attempt, and a newer one replaces it. */
const attemptOf = ({ oauth }: SessionState, ticket: string) =>
  oauth?.ticketHash === hashToken(ticket) && oauth.until > Date.now() ? oauth : undefined;

function problemOf(error: unknown, agentId: string): unknown {
  if (!(error instanceof ProviderFailure)) return error;
  const { answer } = error;
  if (answer && REFUSAL.test(answer.error))
    return new Problem('login_failed', because('oauth.refused', { error: answer.error }));
  Logger.warn(`A login at the provider of "${agentId}" failed: ${error.message}`, 'Sessions');
  return new Problem('upstream_failed', because('oauth.provider_failed', { cause: error.reason }));
}

/**
 * The login at the company's provider. It takes both the ticket, which stays with the browser that began it, and the
 * provider's answer, which reaches only the browser that logged in. So an authorization link is of no use to pass on.
 */
@Injectable()
export class OAuthLogins {
  constructor(
    private readonly store: SessionStore,
    private readonly replica: Replica,
    private readonly providers: Providers,
    private readonly logins: Logins,
    private readonly linkLogins: LinkLogins,
    private readonly logouts: Logouts,
  ) {}

  async begin(
    { session, actor }: LoginRequest,
    redirectUrl: string,
    { isFromLink }: Pick<OAuthAttempt, 'isFromLink'> = {},
  ): Promise<OAuthLogin> {
    const provider = await this.providers.of(this.replica.published(session.agentId).agent);
    const { url, checks } = await provider.authorization(redirectUrl).catch((error: unknown) => {
      throw problemOf(error, session.agentId);
    });
    const ticket = newToken(`${session.id}.`);
    await this.store.changeNow(session.id, actor, (state) => {
      refuseIfOvertaken(state, session.state);
      const oauth = { ticketHash: hashToken(ticket), until: Date.now() + ATTEMPT_MS, checks, isFromLink };
      return { ...state, oauth };
    });
    return { url, ticket };
  }

  async finish(given: OAuthReturn): Promise<OAuthOutcome> {
    const { request, checks, isFromLink } = await this.spend(given.ticket);
    let proof;
    try {
      proof = await this.prove(request.session.agentId, given, checks);
      if (isFromLink) return { loggedIn: false, code: await this.linkLogins.offer(request, proof) };
      await this.logins.admit(request, proof);
      return { loggedIn: true };
    } catch (error) {
      const problem = problemOf(error, request.session.agentId);
      await this.noteFailure(request, given.ticket, problem);
      await this.logouts.tellApi(request.session, proof);
      throw problem;
    }
  }

  /** Only once, since a provider that sees a code again revokes the tokens that it gave for it. */
  private async spend(ticket: string) {
    const found = await this.store.find(ticket.split('.')[0] ?? '');
    if (!found || !attemptOf(found.state, ticket)) throw noSuchLogin();
    const actor = `visitor:${found.id}`;
    const { before, after: session } = await this.store.changeNow(found.id, actor, (state) => {
      const attempt = attemptOf(state, ticket);
      return attempt && { ...state, oauth: { ...attempt, checks: undefined } };
    });
    const { checks, isFromLink } = attemptOf(before, ticket) ?? {};
    if (!checks) throw noSuchLogin();
    return { request: { session, actor }, checks, isFromLink };
  }

  private async prove(agentId: string, given: OAuthReturn, checks: OAuthChecks): Promise<Proof> {
    const { agent } = this.replica.published(agentId);
    const returned = checkReturn(given, checks, agent);
    const provider = await this.providers.thatIssued(checks, agent);
    if (!provider) throw noSuchLogin();
    const { account, context } = await provider.redeem(returned, checks);
    const { issuedBy } = checks;
    return {
      subject: hashToken(`oauth ${stringifyJson([issuedBy, account])}`),
      // As a signed identity's, so that an erasure finds it by `subject`.
      account: hashToken(`jwt ${stringifyJson(account)}`),
      name: account.slice(0, MAX_NAME).toWellFormed(),
      context,
      issuedBy,
    };
  }

  private async noteFailure({ session, actor }: LoginRequest, ticket: string, problem: unknown) {
    const failure = problem instanceof Problem && problem.code === 'login_failed' ? 'refused' : 'failed';
    await this.store.change(session.id, actor, (state, note) => {
      note('login_failed');
      const attempt = attemptOf(state, ticket);
      return attempt && { ...state, oauth: { ...attempt, failure } };
    });
  }
}
