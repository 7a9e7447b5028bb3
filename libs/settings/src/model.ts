import { type Provider, PROVIDER_URLS, PROVIDERS } from '@wakil/contracts/providers';
import type { Variables } from './variables';

export interface ModelSettings {
  url: string;
  model: string;
  key?: string;
}

export interface ChatModelSettings extends ModelSettings {
  provider?: Provider;
  contextTokens?: number;
}

function baseOf(text: string): string | undefined {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;
  return text;
}

/** A model at a base URL, from three variables. */
export function readModel(
  variables: Variables,
  urlName: string,
  modelName: string,
  keyName: string,
  defaultUrl?: string,
) {
  const url =
    variables.read(urlName, 'be a base URL like http://127.0.0.1:11434/v1, with no password in it', baseOf) ??
    defaultUrl;
  const model = variables.text(modelName);
  const key = variables.read(keyName, 'be printable ASCII, with no spaces', (text) =>
    /^[!-~]+$/.test(text) ? text : undefined,
  );
  if (url)
    variables.require(modelName, `it names the model at ${defaultUrl && url === defaultUrl ? url : urlName}`);
  if (model && !defaultUrl) variables.require(urlName, `it says where ${modelName} is served`);
  return url && model ? ({ url, model, key } satisfies ModelSettings) : undefined;
}

export function readChatModel(variables: Variables): ChatModelSettings | undefined {
  const provider = variables.read('WAKIL_MODEL_PROVIDER', `be one of ${PROVIDERS.join(', ')}`, (text) =>
    PROVIDERS.find((name) => name === text),
  );
  const contextTokens = variables.whole('WAKIL_MODEL_CONTEXT_TOKENS', 2048, 100_000_000);
  const ownUrl = provider && PROVIDER_URLS[provider];
  if (provider && !ownUrl && !variables.text('WAKIL_MODEL_URL'))
    variables.require('WAKIL_MODEL', 'it names the model of WAKIL_MODEL_PROVIDER');
  const model = readModel(variables, 'WAKIL_MODEL_URL', 'WAKIL_MODEL', 'WAKIL_MODEL_KEY', ownUrl);
  return model && { ...model, provider, contextTokens };
}
