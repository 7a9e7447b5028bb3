import type { Variables } from './variables';

export interface ModelSettings {
  url: string;
  model: string;
  key?: string;
}

function baseOf(text: string): string | undefined {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;
  return text;
}

/** A model at an OpenAI-compatible base URL, from three variables. */
export function readModel(variables: Variables, urlName: string, modelName: string, keyName: string) {
  const url = variables.read(
    urlName,
    'be a base URL like http://127.0.0.1:11434/v1, with no password in it',
    baseOf,
  );
  const model = variables.text(modelName);
  const key = variables.read(keyName, 'be printable ASCII, with no spaces', (text) =>
    /^[!-~]+$/.test(text) ? text : undefined,
  );
  if (url) variables.require(modelName, `it names the model at ${urlName}`);
  if (model) variables.require(urlName, `it says where ${modelName} is served`);
  return url && model ? ({ url, model, key } satisfies ModelSettings) : undefined;
}
