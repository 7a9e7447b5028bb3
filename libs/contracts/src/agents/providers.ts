// Apart from the shapes, so that reading the settings loads no validator.
export const PROVIDERS = ['openai', 'anthropic', 'gemini', 'azure', 'openai-compatible'] as const;
export type Provider = (typeof PROVIDERS)[number];

/** Where a provider is, unless a `url` is given. The others have no one address. */
export const PROVIDER_URLS: Partial<Record<Provider, string>> = {
  openai: 'https://api.openai.com/v1',
  anthropic: 'https://api.anthropic.com/v1',
  gemini: 'https://generativelanguage.googleapis.com/v1beta',
};

/** Where Ollama listens as it is installed. */
export const OLLAMA_URL = 'http://127.0.0.1:11434/v1';
