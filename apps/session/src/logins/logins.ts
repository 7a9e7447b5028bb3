import { Injectable } from '@nestjs/common';
import { type AgentCall, AgentCalls } from '@wakil/agent-calls';
import { type ContextSetting, type HttpAction, Problem } from '@wakil/contracts';
import { type CallOutcome, causeOf, meets } from '@wakil/http-call';
import type { JsonObject } from '@wakil/json';
import { type LoginAttempt, LoginAttempts } from '@wakil/limits';
import { because } from '@wakil/phrases';
import { Replica } from '@wakil/service';
import { Logouts } from '../logouts/logouts';
import { claimantOf, subjectOf } from '../state/claimant';
import { broughtBy, merged } from '../state/credentials-after';
import type { Credentials, Proof } from '../state/proof';
import { foundNothing, holdsToken } from '../state/login-replies';
import type { StoredSession } from '../state/session-state';
import { SessionStore } from '../storage/session-store';
import { admit, refuseIfOvertaken } from './admit';
import { IdentityTokens } from './identity-tokens';
import { isCookieRefusal, isRefusal } from './login-verdict';

const SECOND_STEP_MS = 5 * 60_000;

export interface LoginRequest {
  session: StoredSession;
  actor: string;
  /** Left out for a key, whose one address stands for all of its visitors. */
  address?: string;
}

/** `failed` limits wrong guesses, and `unfinished` first steps that passed, at which the API may have sent a code. */
const attemptOf = (
  outcome: 'failed' | 'unfinished',
  { session, address }: LoginRequest,
  account: string,
): LoginAttempt => ({
  scope: `${outcome} ${session.agentId}`,
  against: { account, session: session.id, address },
  refusal: (used) => because('login.too_many_attempts', { ...used, outcome }),
});

const upstreamFailure = (outcome: CallOutcome) => new Problem('upstream_failed', causeOf(outcome));

/** The agent's fault, and not the visitor's. It counts as a failed login all the same, in case a refusal has a token too. */
class MisplacedToken extends Problem {
  constructor(actionId: string) {
    super('upstream_failed', because('login.token_elsewhere', { actionId }));
  }
}

/** The session service sends a login itself, so that a password never reaches a topic or a table. */
@Injectable()
export class Logins {
  constructor(
    private readonly store: SessionStore,
    private readonly replica: Replica,
    private readonly calls: AgentCalls,
    private readonly attempts: LoginAttempts,
    private readonly identityTokens: IdentityTokens,
    private readonly logouts: Logouts,
  ) {}

  /** Sends the login action. Where a second step is due, it refuses with `second_step_required`. */
  async logIn(request: LoginRequest, given?: JsonObject): Promise<Proof> {
    const { session, actor } = request;
    const setting = this.settingOf(session);
    if (setting.oauth) throw new Problem('conflict', because('oauth.has_no_form', { sessionId: session.id }));
    if (!setting.loginAction) throw new Problem('conflict', because('login.not_set_up'));
    const step = this.calls.published(session.agentId, setting.loginAction);
    const args = this.calls.checkArgs(step, given);
    const claimant = claimantOf(args, step.call.args, setting);
    const { secondStep } = setting;
    const isLast = (outcome: CallOutcome) =>
      !secondStep || Boolean(secondStep.unless?.every((condition) => meets(outcome, condition)));
    const { account } = claimant;
    const send = async (countAsUnfinished?: () => string) => {
      const sent = await this.attempt(request, account, async () =>
        this.send(step, args, await this.fetchCsrfToken(session.agentId, setting), isLast),
      );
      const isDone = isLast(sent.outcome);
      return { held: sent.held, isDone, attemptId: isDone ? undefined : countAsUnfinished?.() };
    };
    const { held, isDone, attemptId } = await (secondStep
      ? this.attempts.limit(attemptOf('unfinished', request, account), send)
      : send());
    if (isDone) return { account, name: claimant.name, subject: subjectOf(claimant, held.context), ...held };

    await this.store.changeNow(session.id, actor, (state) => {
      refuseIfOvertaken(state, session.state);
      return { ...state, pending: { claimant, ...held, attemptId, until: Date.now() + SECOND_STEP_MS } };
    });
    throw new Problem('second_step_required', because('login.second_step_due', { sessionId: session.id }));
  }

  async verify(request: LoginRequest, given?: JsonObject): Promise<Proof> {
    const { session } = request;
    const { pending } = session.state;
    const { secondStep } = this.settingOf(session);
    if (!secondStep || !pending || pending.until <= Date.now())
      throw new Problem('conflict', because('login.no_second_step_due'));
    const step = this.calls.published(session.agentId, secondStep.action);
    const args = this.calls.checkArgs(step, given);
    const { held } = await this.attempt(request, pending.claimant.account, () =>
      this.send(step, args, pending),
    );
    if (pending.attemptId) await this.attempts.forgive(pending.attemptId);
    return {
      account: pending.claimant.account,
      name: pending.claimant.name,
      subject: subjectOf(pending.claimant, held.context),
      ...held,
    };
  }

  /** A signature cannot be guessed, so a refused JWT counts against no limit. */
  identify(request: LoginRequest, jwt: string): Promise<Proof> {
    return this.onRecord(request, this.identityTokens.check(request.session.agentId, jwt));
  }

  /** Makes the proved visitor the session's. */
  async admit({ session, actor }: LoginRequest, proof: Proof): Promise<void> {
    const setting = this.settingOf(session);
    const { before, after } = await this.store.changeNow(session.id, actor, (state, note) => {
      refuseIfOvertaken(state, session.state);
      return admit(state, proof, setting, note);
    });
    // The API is not told to log the same account out, since some APIs would end the new token too.
    if (proof.account !== undefined && proof.account === before.account) return;
    if (before.login?.id !== after.state.login?.id) await this.logouts.tellApi(session, before.login);
  }

  private attempt<T>(request: LoginRequest, account: string, prove: () => Promise<T>): Promise<T> {
    const proving = this.attempts.limit(attemptOf('failed', request, account), (count) =>
      prove().catch((error: unknown) => {
        if (error instanceof MisplacedToken || (error instanceof Problem && error.code === 'login_failed'))
          count();
        throw error;
      }),
    );
    return this.onRecord(request, proving);
  }

  private async onRecord<T>({ session, actor }: LoginRequest, proving: Promise<T>): Promise<T> {
    try {
      return await proving;
    } catch (error) {
      if (error instanceof Problem && error.code === 'login_failed') {
        await this.store.change(session.id, actor, (_, note) => {
          note('login_failed');
          return undefined;
        });
      }
      throw error;
    }
  }

  private settingOf({ agentId }: StoredSession): ContextSetting {
    return this.replica.published(agentId).agent.context ?? {};
  }

  /** What the action before the login brings, if there is one. */
  private async fetchCsrfToken(
    agentId: string,
    { preLoginAction }: ContextSetting,
  ): Promise<Credentials | undefined> {
    if (!preLoginAction) return undefined;
    const step = this.calls.published(agentId, preLoginAction);
    const outcome = await this.calls.send(step, { args: this.calls.checkArgs(step) });
    if (outcome.error) throw upstreamFailure(outcome);
    return merged(undefined, broughtBy(step.action, outcome));
  }

  /** `held` is what was `known`, with what this step has brought. */
  private async send(
    step: AgentCall,
    args: JsonObject,
    known?: Credentials,
    isLast: (outcome: CallOutcome) => boolean = () => true,
  ): Promise<{ held: Credentials; outcome: CallOutcome }> {
    const outcome = await this.calls.send(step, { args, context: known?.context, cookies: known?.cookies });
    if (outcome.error && !isRefusal(outcome)) throw upstreamFailure(outcome);
    const brought = broughtBy(step.action, outcome);
    const held = merged(known, brought);
    const isEmpty = foundNothing(step.action.saveToContext, brought.context, { anyField: !isLast(outcome) });
    if (isEmpty && !outcome.error && holdsToken(outcome.reply)) throw new MisplacedToken(step.action.id);
    if (outcome.error || isEmpty || isCookieRefusal(step.action as HttpAction, outcome, held))
      throw new Problem('login_failed', because('login.refused'));
    return { held, outcome };
  }
}
