import { createAzure } from '@ai-sdk/azure';
import { responsesAdapter } from './responses';

export const adapter = responsesAdapter('azure', (baseURL, apiKey, name, fetch) =>
  createAzure({ baseURL, apiKey, fetch }).responses(name),
);
