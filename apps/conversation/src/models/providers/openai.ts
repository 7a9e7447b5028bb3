import { createOpenAI } from '@ai-sdk/openai';
import { responsesAdapter } from './responses';

export const adapter = responsesAdapter('openai', (baseURL, apiKey, name, fetch) =>
  createOpenAI({ baseURL, apiKey, fetch }).responses(name),
);
