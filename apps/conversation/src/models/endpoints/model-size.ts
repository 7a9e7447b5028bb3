import type { ModelChoice, Provider } from '@wakil/contracts';
import type { ModelSize } from '../../prompts/prompt';

/** What each provider's current models all take. OpenAI refuses more than 128 tools, and others follow it. */
const SIZES: Record<Provider, ModelSize> = {
  openai: { contextTokens: 128_000, outputTokens: 16_000, maxTools: 128 },
  azure: { contextTokens: 128_000, outputTokens: 16_000, maxTools: 128 },
  anthropic: { contextTokens: 200_000, outputTokens: 16_000, maxTools: 512 },
  gemini: { contextTokens: 128_000, outputTokens: 16_000, maxTools: 128 },
  'openai-compatible': { contextTokens: 128_000, outputTokens: 4096, maxTools: 128 },
};

/** Ollama's default, past which it cuts a prompt without a word. */
const OLLAMA = { port: '11434', contextTokens: 4096 };

export function sizeOf(provider: Provider, url: string, choice: ModelChoice): ModelSize {
  const usual = SIZES[provider];
  const contextTokens =
    choice.contextTokens ?? (new URL(url).port === OLLAMA.port ? OLLAMA : usual).contextTokens;
  const outputTokens = Math.min(choice.maxOutputTokens ?? usual.outputTokens, Math.floor(contextTokens / 4));
  return { contextTokens, outputTokens, maxTools: usual.maxTools };
}
