// What a model is asked and what it answers, in a form that is stored and that no provider owns.
import type { SharedV3ProviderMetadata } from '@ai-sdk/provider';
import type { ErrorCode } from '@wakil/contracts';

export interface ToolCall {
  id: string;
  name: string;
  /** As the model wrote it, so that long numbers keep every digit. */
  input: string;
  /** What the provider wants to see again with the call. */
  provider?: SharedV3ProviderMetadata;
}

export type PromptMessage =
  | { role: 'user'; text: string }
  | { role: 'assistant'; text: string; calls?: ToolCall[] }
  | { role: 'tool'; call: ToolCall; text: string };

export interface Tool {
  name: string;
  description: string;
  schema: object;
}

export interface Prompt {
  system: string;
  said: PromptMessage[];
  tools: Tool[];
}

export interface Tokens {
  inputTokens: number;
  outputTokens: number;
}

export interface Reply extends Tokens {
  text: string;
  calls: ToolCall[];
  failure?: ModelFailure;
}

export interface ModelFailure {
  code: ErrorCode;
  /** Wakil's own words, which a visitor's client may get. */
  message: string;
  /** The provider's, for the builder and the operator. */
  detail?: string;
}
