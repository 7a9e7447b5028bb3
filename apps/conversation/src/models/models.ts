import { Injectable, Logger } from '@nestjs/common';
import { giveWay } from '@wakil/background';
import { type Agent, type ModelChoice, toFailure } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { Settings } from '@wakil/settings';
import type { ModelFailure, Prompt, Reply } from '../prompts/prompt';
import type { askModel, ModelReply } from './asking/ask-model';
import { withUniqueIds } from './call-ids';
import type { Endpoint } from './endpoints/endpoint';
import { Endpoints } from './endpoints/endpoints';
import { fitted } from './fitted';
import { Outages } from './outages';
import { TokenUsage } from './token-usage';

const RETRIES = 2;

/** `model` is the name of the one that was asked, and empty if none was. */
type NamedReply = ModelReply & { model: string };
type Ask = (endpoint: Endpoint | ModelFailure, maxRetries: number) => Promise<NamedReply>;

const refused = (failure: ModelFailure, isDown?: boolean): NamedReply => ({
  model: '',
  text: '',
  calls: [],
  inputTokens: 0,
  outputTokens: 0,
  failure,
  isDown,
});

/** Asks an agent's model, or else its fallback, within its daily cap. */
@Injectable()
export class Models {
  private readonly outages = new Outages();
  private sdk?: Promise<{ askModel: typeof askModel }>;

  constructor(
    private readonly endpoints: Endpoints,
    private readonly usage: TokenUsage,
    private readonly settings: Settings,
  ) {}

  isSet({ model = {} }: Pick<Agent, 'model'>): boolean {
    const first = this.endpoints.of(model);
    return !!model.fallback || !('code' in first) || first.code !== 'model_not_set';
  }

  async ask(
    agentId: string,
    { model = {}, team }: Pick<Agent, 'model' | 'team'>,
    prompt: Prompt,
    onText: (delta: string) => void,
  ): Promise<Reply & { model: string }> {
    const first = this.endpoints.of(model, team);
    if ('code' in first && !model.fallback) return refused(first);
    const cap = this.usage.capOf(model);
    if ((await this.usage.today(agentId)) >= cap) {
      return refused(toFailure('daily_cap_reached', because('model.daily_cap', { cap })));
    }
    const ask: Ask = (endpoint, maxRetries) => this.askOne(agentId, endpoint, prompt, onText, maxRetries);
    return model.fallback
      ? this.askEither(ask, first, model.name, model.fallback, team)
      : ask(first, RETRIES);
  }

  /** The fallback takes the place of the first model's retries. A reply that the visitor has begun to read is not begun again. */
  private async askEither(
    ask: Ask,
    first: Endpoint | ModelFailure,
    chosenName: string | undefined,
    fallback: ModelChoice,
    team: string | undefined,
  ): Promise<NamedReply> {
    const isLost = ({ isDown, text }: NamedReply) => isDown && !text.trim();
    const askFirst = async () => {
      const reply = await ask(first, 0);
      if ('code' in first) return reply;
      if (reply.failure && reply.isDown) this.outages.begin(first.id, reply.failure);
      else if (reply.model) this.outages.end(first.id);
      return reply;
    };
    const known = 'code' in first ? undefined : this.outages.failureOf(first.id);
    const tried = known ? refused(known, true) : await askFirst();
    if (!tried.failure || !isLost(tried)) return tried;

    const second = await ask(this.endpoints.of(fallback, team), RETRIES);
    // With both down, the first may be the one that is back.
    if (known && isLost(second)) {
      const again = await askFirst();
      if (!isLost(again)) return again;
    }
    return {
      ...second,
      inputTokens: tried.inputTokens + second.inputTokens,
      outputTokens: tried.outputTokens + second.outputTokens,
      passedOver: { model: 'code' in first ? (chosenName ?? '') : first.name, failure: tried.failure },
    };
  }

  private async askOne(
    agentId: string,
    endpoint: Endpoint | ModelFailure,
    whole: Prompt,
    onText: (delta: string) => void,
    maxRetries: number,
  ): Promise<NamedReply> {
    if ('code' in endpoint) return refused(endpoint, true);
    const prompt = await fitted(whole, endpoint.size);
    if (!prompt) {
      const { contextTokens } = endpoint.size;
      return refused(toFailure('model_context_full', because('model.prompt_too_long', { contextTokens })));
    }
    const { askModel } = await (this.sdk ??= import('./asking/ask-model'));
    await giveWay();
    const silenceMs = endpoint.timeoutMs ?? this.settings.limits.modelTimeoutMs;
    const reply = await askModel(endpoint, prompt, onText, { silenceMs, maxRetries });
    // The provider's own message is not written here, since it may quote the visitor.
    if (reply.failure) Logger.warn(`Agent "${agentId}": ${reply.failure.message}`, 'Models');
    await this.usage.add(agentId, endpoint, reply);
    return { ...reply, calls: withUniqueIds(reply.calls, whole.said), model: endpoint.name };
  }
}
