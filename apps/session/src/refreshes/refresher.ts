import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { type AgentCall, AgentCalls } from '@wakil/agent-calls';
import { type Answer, type Ask } from '@wakil/contracts';
import { outlasting } from '@wakil/database';
import type { CallOutcome } from '@wakil/http-call';
import { because, wordReason } from '@wakil/phrases';
import { Replica } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Logouts } from '../logouts/logouts';
import { Providers } from '../provider/providers';
import { merged } from '../state/credentials-after';
import { type Login, type SessionState, type StoredSession, visitorOf } from '../state/session-state';
import { RUNTIME, SessionStore } from '../storage/session-store';
import { afterRefresh, judgeRefresh, refreshAtProvider, type Verdict } from './refresh-verdict';

const GRACE_MS = 5000;
const POLL_MS = 25;

type StaleToken = Ask<'session.refresh'>;
type Refreshed = Answer<'session.refresh'>;

/** The login, if it still has the token that was seen to be stale. */
function stillStale({ login }: SessionState, { loginId, refreshes }: StaleToken): Login | undefined {
  return login?.id === loginId && login.refreshes === refreshes ? login : undefined;
}

const isLeased = ({ lease }: Login) => lease !== undefined && lease.until > Date.now();

/** Refreshes a token once for all who need it: one caller in each process, and one process under a lease. */
@Injectable()
export class Refresher implements OnModuleDestroy {
  private readonly underWay = new Map<string, Promise<Refreshed>>();

  constructor(
    private readonly store: SessionStore,
    private readonly replica: Replica,
    private readonly calls: AgentCalls,
    private readonly logouts: Logouts,
    private readonly providers: Providers,
    private readonly settings: Settings,
  ) {}

  refresh(stale: StaleToken): Promise<Refreshed> {
    const key = `${stale.loginId} ${stale.refreshes}`;
    const refreshing =
      this.underWay.get(key) ?? this.refreshOrWait(stale).finally(() => this.underWay.delete(key));
    this.underWay.set(key, refreshing);
    return refreshing;
  }

  // A single-use refresh token that is cut off in flight is lost.
  async onModuleDestroy(): Promise<void> {
    await Promise.allSettled(this.underWay.values());
  }

  private async refreshOrWait(stale: StaleToken): Promise<Refreshed> {
    let waited = false;
    for (;;) {
      const session = await this.store.find(stale.sessionId);
      const login = session && stillStale(session.state, stale);
      if (!login) return { visitor: session ? visitorOf(session) : null };
      // The lease was given back with the same token: its holder met an outage, which is not tried again here.
      if (waited && !login.lease) return { visitor: visitorOf(session), failure: login.outage };
      if (isLeased(login)) await setTimeout(POLL_MS);
      else await this.refreshUnderLease(session, stale);
      waited = true;
    }
  }

  private async send(target: AgentCall, { context, cookies }: Login): Promise<CallOutcome> {
    const send = () => this.calls.send(target, { args: this.calls.checkArgs(target), context, cookies });
    const outcome = await send();
    // The 401 may be about Wakil's own access token, which is new the second time, and not about the visitor.
    const usesGrant = target.call.needs.secrets.some((name) => {
      const secret = this.replica.secret(name);
      return secret?.oauth ?? secret?.snap?.tokenUrl;
    });
    return outcome.httpStatus === 401 && usesGrant ? send() : outcome;
  }

  private async refreshUnderLease(session: StoredSession, stale: StaleToken): Promise<void> {
    const { id, agentId } = session;
    const published = this.replica.find(agentId);
    const isFromProvider = !!session.state.login?.issuedBy;
    const actionId = isFromProvider ? undefined : published?.agent.context?.refreshAction;
    const target = published && actionId ? this.calls.find(published.agent, actionId) : undefined;
    const timeoutMs = target?.call.timeoutMs ?? this.settings.limits.actionTimeoutMs;
    // A provider's endpoints may have to be discovered first.
    const lease = { id: randomUUID(), until: Date.now() + timeoutMs * (isFromProvider ? 2 : 1) + GRACE_MS };
    const taken = await this.store.change(id, RUNTIME, (state) => {
      const login = stillStale(state, stale);
      return login && !isLeased(login) ? { ...state, login: { ...login, lease } } : undefined;
    });
    const login = taken?.after.state.login;
    if (login?.lease?.id !== lease.id) return;

    let verdict: Verdict = { kind: 'rejected' };
    if (published && isFromProvider)
      verdict = await refreshAtProvider(await this.providers.thatIssued(login, published.agent), login);
    else if (target && published?.stopped.includes(target.action.id))
      verdict = { kind: 'outage', reason: wordReason(because('refresh.action_stopped')) };
    else if (target) verdict = judgeRefresh(target.action, await this.send(target, login));

    // New tokens are kept even past the lease, as they may be the only ones left. Bad news counts only from its holder.
    const saved = await outlasting(lease.until, () =>
      this.store.change(id, RUNTIME, (state, note) => {
        const current = stillStale(state, stale);
        return current && (verdict.kind === 'refreshed' || current.lease?.id === lease.id)
          ? afterRefresh(state, current, verdict, note)
          : undefined;
      }),
    );
    // A logout overtook the refresh, and could only end the old token.
    if (verdict.kind === 'refreshed' && !saved?.after.state.login)
      await this.logouts.tellApi(session, merged(login, verdict.brought));
  }
}
