import { type ModelChoice, OLLAMA_URL, type Provider, PROVIDER_URLS } from '@wakil/contracts';
import type { Field } from '../forms/field';
import { ChoiceField } from '../forms/inputs';
import { switchChoice } from '../forms/switching';
import { phrases } from '../language/language';

type Option = Provider | 'server' | 'ollama';

/** Ollama says nothing while it loads a model and reads the prompt, which on a laptop can take minutes. */
const OLLAMA_TIMEOUT_MS = 180_000;

const OPTIONS: Record<Option, string> = {
  server: phrases.models.serverDefault,
  openai: 'OpenAI',
  anthropic: 'Anthropic',
  gemini: 'Gemini',
  azure: 'Azure OpenAI',
  ollama: 'Ollama',
  'openai-compatible': phrases.models.openAiCompatible,
};

/** Undefined where only a URL is given, whose host then decides. */
export function optionOf({ provider, url }: ModelChoice = {}): Option | undefined {
  if (url === OLLAMA_URL && (provider ?? 'openai-compatible') === 'openai-compatible') return 'ollama';
  return provider ?? (url ? undefined : 'server');
}

function withOption(model: ModelChoice, option?: Option): ModelChoice {
  // The price goes too: tokens would keep it, and it is another provider's.
  const { provider, url, name, secret, price, ...settings } = model;
  if (option === 'server') return settings;
  const named = { ...settings, ...(name && { name }), ...(secret && { secret }) };
  if (option === 'ollama')
    return { timeoutMs: OLLAMA_TIMEOUT_MS, ...named, provider: 'openai-compatible', url: OLLAMA_URL };
  // An address that was typed stays. One that belongs to the provider before would send the key to the wrong place.
  const isTyped = url && ![OLLAMA_URL, ...Object.values(PROVIDER_URLS)].includes(url);
  return { ...named, provider: option, ...(isTyped && { url }) };
}

function choose(model: Field<ModelChoice | undefined>, option?: Option) {
  const chosen = withOption(model.value ?? {}, option);
  model.set(chosen);
  for (const name of ['url', 'name', 'secret', 'price'] as const)
    switchChoice(model.at(name), optionOf(model.value) ?? '', option ?? '', chosen[name]);
}

export const ProviderField = ({ model }: { model: Field<ModelChoice | undefined> }) => (
  <ChoiceField<Option>
    required
    label={phrases.models.provider}
    placeholder={phrases.models.byUrl}
    options={OPTIONS}
    field={{
      ...model.at('provider'),
      value: optionOf(model.value),
      set: (option) => choose(model, option),
    }}
  />
);
