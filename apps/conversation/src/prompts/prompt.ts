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
  /** The same for every visitor on every day, so that a provider can cache it. */
  system: string;
  /** The end of the system prompt: today's date, and what is known of this visitor. */
  situation: string;
  said: PromptMessage[];
  /** They stay the same until the visitor speaks again, also once none may be called. */
  tools: Tool[];
  /** False if the model must now answer in words. */
  mayCall: boolean;
}

/** What a model takes at once. */
export interface ModelSize {
  contextTokens: number;
  /** The part of the context that is kept free for the reply. */
  outputTokens: number;
  maxTools: number;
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
