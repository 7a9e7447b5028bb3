// What a model is asked and what it answers, in a form that is stored and that no provider owns.
import type { SharedV3ProviderMetadata } from '@ai-sdk/provider';
import type { ErrorCode } from '@wakil/contracts';
import type { Reason } from '@wakil/phrases';

export interface ToolCall {
  id: string;
  name: string;
  /** As the model wrote it, so that long numbers keep every digit. */
  input: string;
}

export interface Thought {
  text: string;
  /** A signature, or the thought in encrypted form. */
  provider?: SharedV3ProviderMetadata;
}

/** What a provider wants to see again with one of its replies. A reply can always go without it. */
export interface Reasoning {
  /** A digest of the model and its key. No other model is given this. */
  model: string;
  /** A digest of all that came before the reply, where the provider binds its signatures to that. */
  prefix?: string;
  thoughts: Thought[];
  /** Signatures and item ids: of the reply's text, and of each call in its order. */
  ofText?: SharedV3ProviderMetadata;
  ofCalls?: (SharedV3ProviderMetadata | null)[];
}

export type PromptMessage =
  | { role: 'user'; text: string }
  | { role: 'assistant'; text: string; calls?: ToolCall[]; reasoning?: Reasoning }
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
  reasoning?: Reasoning;
  /** What was streamed before `text` turned out to be reasoning. */
  showedReasoning?: boolean;
  failure?: ModelFailure;
  /** The agent's first model, if it was down and its fallback was asked. */
  passedOver?: { model: string; failure: ModelFailure };
}

export interface ModelFailure {
  code: ErrorCode;
  /** Wakil's own words. Like the detail, they are for the builder, and never for a visitor. */
  message: string;
  reason?: Reason;
  /** The provider's words, with the key masked. */
  detail?: string;
}
