import { Injectable } from '@nestjs/common';
import { AgentCalls } from '@wakil/agent-calls';
import { type Agent, Problem } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { Replica } from '@wakil/service';
import { Settings } from '@wakil/settings';
import type { Credentials } from '../state/proof';
import { issuerOf } from './issuer';
import type { Provider } from './provider';

/** The OAuth provider of each published agent. The protocol's library is loaded when the first is needed. */
@Injectable()
export class Providers {
  private readonly known = new WeakMap<Agent, Promise<Provider>>();

  constructor(
    private readonly replica: Replica,
    private readonly calls: AgentCalls,
    private readonly settings: Settings,
  ) {}

  of(agent: Agent): Promise<Provider> {
    const setting = agent.context?.oauth;
    if (!setting) throw new Problem('conflict', because('oauth.not_set_up'));
    const provider =
      this.known.get(agent) ??
      import('./provider').then(
        ({ Provider }) =>
          new Provider(setting, {
            fetch: (url, init) => this.calls.fetch(agent, url, init),
            secret: this.replica.secret,
            settings: this.settings,
          }),
      );
    this.known.set(agent, provider);
    return provider;
  }

  /** The provider that gave these tokens, if it is still the agent's. */
  async thatIssued({ issuedBy }: Pick<Credentials, 'issuedBy'>, agent: Agent): Promise<Provider | undefined> {
    const setting = agent.context?.oauth;
    return setting && issuerOf(setting) === issuedBy ? this.of(agent) : undefined;
  }
}
