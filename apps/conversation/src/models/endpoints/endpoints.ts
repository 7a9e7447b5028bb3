import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { type ModelChoice, modelUrlOf, toFailure } from '@wakil/contracts';
import { HttpCaller, secretFault } from '@wakil/http-call';
import { because, wordReason } from '@wakil/phrases';
import { hashToken } from '@wakil/sealing';
import { Replica } from '@wakil/service';
import { Settings } from '@wakil/settings';
import type { ModelFailure } from '../../prompts/prompt';
import { addressOf } from './address';
import type { Endpoint } from './endpoint';
import { sizeOf } from './model-size';

const NOT_SET: ModelFailure = toFailure('model_not_set', because('model.not_set'));

function endpointAt(
  url: string,
  choice: ModelChoice,
  key: string | undefined,
  { fetch }: HttpCaller,
): Endpoint {
  const { name = '', temperature, maxOutputTokens, reasoningEffort, timeoutMs, body } = choice;
  const address = addressOf(url, choice.provider);
  const id = hashToken(JSON.stringify([address, name, key])).slice(0, 22);
  const size = sizeOf(address.provider, url, choice);
  return {
    id,
    ...address,
    name,
    key,
    size,
    temperature,
    maxOutputTokens,
    reasoningEffort,
    timeoutMs,
    body,
    fetch,
  };
}

/** Turns a builder's choice of model into its endpoint, with its key. */
@Injectable()
export class Endpoints implements OnApplicationShutdown {
  private readonly guarded: HttpCaller;
  /** For the operator's own model, which may be at a private address. Agents' models are not let through to it. */
  private readonly trusted: HttpCaller;

  constructor(
    private readonly replica: Replica,
    private readonly settings: Settings,
  ) {
    this.guarded = new HttpCaller(settings);
    const privateOrigins = settings.model ? [new URL(settings.model.url).origin] : [];
    this.trusted = new HttpCaller({ ...settings, privateOrigins });
  }

  of(choice: ModelChoice, team?: string): Endpoint | ModelFailure {
    const url = modelUrlOf(choice);
    if (!url) return this.ofServer(choice);
    const secret = choice.secret === undefined ? undefined : this.replica.secretsFor(team)(choice.secret);
    const fault =
      secret && secret.value === undefined
        ? because('model.oauth_key')
        : choice.secret && secretFault(choice.secret, secret?.hosts, new URL(url).hostname);
    if (fault)
      return { ...toFailure('secret_unavailable', because('model.key_unusable')), detail: wordReason(fault) };
    return endpointAt(url, choice, secret?.value, this.guarded);
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.guarded.close(), this.trusted.close()]);
  }

  /** An agent may set only what its daily cap still counts, and no larger a context than the operator has stated. */
  private ofServer(choice: ModelChoice): Endpoint | ModelFailure {
    if (!this.settings.model) return NOT_SET;
    const { url, model: name, key, provider, contextTokens: stated } = this.settings.model;
    const contextTokens = stated ? Math.min(stated, choice.contextTokens ?? stated) : choice.contextTokens;
    return endpointAt(url, { ...choice, provider, name, contextTokens, body: undefined }, key, this.trusted);
  }
}
