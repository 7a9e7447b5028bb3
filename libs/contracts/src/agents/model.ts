import { Failure } from '../problems/problem';
import type { JsonObject } from '@wakil/json';
import { AnyObject, Choice, Decimal, Flag, Nested, Text, Whole } from '../shapes/fields';
import { CURRENCY, ID } from '../shapes/formats';
import { type Provider, PROVIDER_URLS, PROVIDERS } from './providers';

export const REASONING_EFFORTS = ['none', 'minimal', 'low', 'medium', 'high'] as const;
export type ReasoningEffort = (typeof REASONING_EFFORTS)[number];

export class ModelPrice {
  @Decimal({ min: 0, max: 1e12, description: 'Of a million input tokens' }) input!: number;
  @Decimal({ min: 0, max: 1e12, description: 'Of a million output tokens' }) output!: number;
  @Text({ format: CURRENCY }) currency!: string;
}

/** One model, and how it is asked. With neither `url` nor `provider`, it is the server's default model. */
export class ModelChoice {
  @Choice(PROVIDERS, { optional: true, description: 'Whose API it is' })
  provider?: Provider;
  @Text({ optional: true, min: 1, max: 2000, description: "A base URL; the provider's own unless given" })
  url?: string;
  @Text({ optional: true, min: 1, max: 200 }) name?: string;
  @Text({ optional: true, format: ID, description: 'The name of the secret that holds its key' })
  secret?: string;
  @Decimal({ optional: true, min: 0, max: 2 }) temperature?: number;
  @Whole({ optional: true, min: 16, description: 'The most that it may write at once, reasoning included' })
  maxOutputTokens?: number;
  @Choice(REASONING_EFFORTS, { optional: true }) reasoningEffort?: ReasoningEffort;
  @Whole({ optional: true, min: 2048, description: 'Its context size, which every prompt is made to fit' })
  contextTokens?: number;
  @Whole({
    optional: true,
    min: 1000,
    max: 600_000,
    description: "How long it may be silent; the server's limit unless given",
  })
  timeoutMs?: number;
  @AnyObject({ optional: true, description: "Further fields for each request's body" }) body?: JsonObject;
  @Nested(() => ModelPrice, { optional: true, description: "For the dashboard's costs" }) price?: ModelPrice;
}

export class ModelSetting extends ModelChoice {
  @Whole({ optional: true, min: 1, description: 'Tokens that the agent may use in a UTC day' })
  dailyTokens?: number;
  @Nested(() => ModelChoice, { optional: true, description: 'Asked when the first model is down' })
  fallback?: ModelChoice;
}

/** Undefined for the server's default model. */
export const modelUrlOf = ({ url, provider }: ModelChoice): string | undefined =>
  url ?? (provider && PROVIDER_URLS[provider]);

export class NewModelTest {
  @Nested(() => ModelChoice) model!: ModelChoice;
}

export class ModelTest {
  @Flag({ description: 'It answered' }) success!: boolean;
  @Flag({ description: 'Its answer came in pieces' }) streams!: boolean;
  @Flag({ description: 'It called a tool, and went on after the result' }) callsTools!: boolean;
  @Text({ optional: true, description: "The model's name" }) model?: string;
  @Whole({ optional: true, description: 'The context size that prompts are made to fit' })
  contextTokens?: number;
  @Whole() durationMs!: number;
  @Nested(() => Failure, { optional: true, description: "With the provider's own words" }) error?: Failure;
}
