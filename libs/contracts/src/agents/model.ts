import { Choice, Decimal, Text, Whole } from '../shapes/fields';
import { ID } from '../shapes/formats';

export const PROVIDERS = ['openai-compatible', 'anthropic'] as const;
export type Provider = (typeof PROVIDERS)[number];

/** With no `url`, the agent uses the server's default model. */
export class ModelSetting {
  @Choice(PROVIDERS, {
    optional: true,
    description: 'How `url` is spoken to; openai-compatible unless given',
  })
  provider?: Provider;
  @Text({ optional: true, min: 1, max: 2000, description: 'A base URL like https://api.openai.com/v1' })
  url?: string;
  @Text({ optional: true, min: 1, max: 200 }) name?: string;
  @Text({ optional: true, format: ID, description: 'The name of the secret that holds its key' })
  secret?: string;
  @Decimal({ optional: true, min: 0, max: 2 }) temperature?: number;
  @Whole({ optional: true, min: 1, description: 'Tokens that the agent may use in a UTC day' })
  dailyTokens?: number;
}
