import { Injectable, Logger, type OnApplicationShutdown } from '@nestjs/common';
import { giveWay } from '@wakil/background';
import { type Agent, toFailure } from '@wakil/contracts';
import { HttpCaller, secretFault, tokenMasker } from '@wakil/http-call';
import { because, wordReason } from '@wakil/phrases';
import { Replica } from '@wakil/service';
import { Settings } from '@wakil/settings';
import type { askModel, Endpoint } from './ask-model';
import type { ModelFailure, Prompt, Reply } from '../prompts/prompt';
import { TokenUsage } from './token-usage';

const NOT_SET: ModelFailure = toFailure('model_not_set', because('model.not_set'));

const refused = (failure: ModelFailure) => ({
  model: '',
  text: '',
  calls: [],
  inputTokens: 0,
  outputTokens: 0,
  failure,
});

/** Asks an agent's model, within its daily cap. */
@Injectable()
export class Models implements OnApplicationShutdown {
  private readonly guarded: HttpCaller;
  /** For the operator's own model, which may be at a private address. Agents' models are not let through to it. */
  private readonly trusted: HttpCaller;
  private sdk?: Promise<{ askModel: typeof askModel }>;

  constructor(
    private readonly replica: Replica,
    private readonly usage: TokenUsage,
    private readonly settings: Settings,
  ) {
    this.guarded = new HttpCaller(settings);
    const privateOrigins = settings.model ? [new URL(settings.model.url).origin] : [];
    this.trusted = new HttpCaller({ ...settings, privateOrigins });
  }

  async ask(
    agentId: string,
    agent: Agent,
    prompt: Prompt,
    onText: (delta: string) => void,
  ): Promise<Reply & { model: string }> {
    const endpoint = this.endpointOf(agent);
    if ('code' in endpoint) return refused(endpoint);
    const cap = this.usage.capOf(agent.model);
    if ((await this.usage.today(agentId)) >= cap) {
      return refused(toFailure('daily_cap_reached', because('model.daily_cap', { cap })));
    }
    const { askModel } = await (this.sdk ??= import('./ask-model'));
    await giveWay();
    const reply = await askModel(endpoint, prompt, onText, this.settings.limits.modelTimeoutMs);
    if (reply.failure) {
      reply.failure.detail &&= tokenMasker({ token: endpoint.key ?? '' }).text(reply.failure.detail);
      // The provider's own message is not logged, since it may quote the visitor.
      Logger.warn(`Agent "${agentId}": ${reply.failure.message}`, 'Models');
    }
    await this.usage.add(agentId, reply);
    return { ...reply, model: endpoint.name };
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.guarded.close(), this.trusted.close()]);
  }

  private endpointOf({ model = {} }: Agent): Endpoint | ModelFailure {
    const { url, name = '', secret: secretName, provider, temperature } = model;
    if (!url) {
      const fallback = this.settings.model;
      return fallback
        ? { ...fallback, name: fallback.model, temperature, fetch: this.trusted.fetch }
        : NOT_SET;
    }
    const secret = secretName === undefined ? undefined : this.replica.secret(secretName);
    const fault = secret?.oauth
      ? because('model.oauth_key')
      : secretName && secretFault(secretName, secret?.hosts, new URL(url).hostname);
    if (fault)
      return {
        ...toFailure('secret_unavailable', because('model.key_unusable')),
        detail: wordReason(fault),
      };
    return { provider, url, name, key: secret?.value, temperature, fetch: this.guarded.fetch };
  }
}
