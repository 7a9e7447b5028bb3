import { Injectable, Logger } from '@nestjs/common';
import { AgentCalls } from '@wakil/agent-calls';
import { Replica } from '@wakil/service';
import type { Credentials } from '../state/proof';
import { type StoredSession, vacated } from '../state/session-state';
import { SessionStore } from '../storage/session-store';

/** Wakil forgets first and tells the API second, so that a logout holds even while the API is down. */
@Injectable()
export class Logouts {
  constructor(
    private readonly store: SessionStore,
    private readonly replica: Replica,
    private readonly calls: AgentCalls,
  ) {}

  async logOut(session: StoredSession, actor: string): Promise<void> {
    const { before } = await this.store.changeNow(session.id, actor, (state, note) => {
      note('logged_out', state.login?.id);
      return vacated(state);
    });
    await this.tellApi(session, before.login);
  }

  async revoke(id: string, actor: string): Promise<void> {
    const session = await this.store.remove(id, actor);
    await this.tellApi(session, session.state.login);
  }

  async tellApi(session: StoredSession, login: Credentials | undefined): Promise<void> {
    const { agentId } = session;
    const published = this.replica.isReplaced(session) ? undefined : this.replica.find(agentId);
    const actionId = published?.agent.context?.logoutAction;
    if (!login || !actionId || published.stopped.includes(actionId)) return;
    const logout = this.calls.find(published.agent, actionId);
    const { context, cookies } = login;
    const { error } = await this.calls.send(logout, { args: this.calls.checkArgs(logout), context, cookies });
    if (error) Logger.warn(`The logout action of "${agentId}" failed: ${error.code}`, 'Sessions');
  }
}
