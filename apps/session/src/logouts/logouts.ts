import { Injectable, Logger } from '@nestjs/common';
import { type AgentCall, AgentCalls } from '@wakil/agent-calls';
import type { Agent } from '@wakil/contracts';
import { Replica } from '@wakil/service';
import { Providers } from '../provider/providers';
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
    private readonly providers: Providers,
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
    if (!login || !published) return;
    const actionId = published.agent.context?.logoutAction;
    // First, while its token is still good.
    if (actionId && !published.stopped.includes(actionId))
      await this.sendAction(agentId, this.calls.find(published.agent, actionId), login);
    await this.revokeTokens(agentId, published.agent, login);
  }

  private async sendAction(
    agentId: string,
    logout: AgentCall,
    { context, cookies }: Credentials,
  ): Promise<void> {
    const args = this.calls.checkArgs(logout);
    const { error } = await this.calls.send(logout, { args, context, cookies });
    // That is how a site with cookie sessions says that it is done.
    if (cookies && error?.code === 'bad_redirect') return;
    if (error) Logger.warn(`The logout action of "${agentId}" failed: ${error.code}`, 'Sessions');
  }

  private async revokeTokens(agentId: string, agent: Agent, login: Credentials): Promise<void> {
    const provider = await this.providers.thatIssued(login, agent);
    await provider?.revoke(login.context).catch((error: unknown) => {
      Logger.warn(
        `The provider of "${agentId}" did not revoke a token: ${(error as Error).message}`,
        'Sessions',
      );
    });
  }
}
