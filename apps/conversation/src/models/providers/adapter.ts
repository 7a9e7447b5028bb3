import type {
  LanguageModelV3,
  LanguageModelV3CallOptions,
  LanguageModelV3Message,
  SharedV3ProviderOptions,
} from '@ai-sdk/provider';
import type { ReasoningEffort } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import type { Prompt, Reasoning } from '../../prompts/prompt';
import type { Endpoint } from '../endpoints/endpoint';
import type { Quirk } from './quirks';

/** One request in the SDK's terms, before a provider's own settings. */
export interface Request {
  endpoint: Endpoint;
  prompt: Prompt;
  messages: LanguageModelV3Message[];
  tools?: LanguageModelV3CallOptions['tools'];
  effort?: ReasoningEffort;
  quirks: ReadonlySet<Quirk>;
}

export interface CallOptions extends LanguageModelV3CallOptions {
  /** Fields of the body that the SDK has no way to set. */
  fields?: JsonObject;
}

/** What differs between providers. Each is in a file of its own, which is loaded when it is first used. */
export interface Adapter {
  /** The URL and the key are always passed, even an empty key: the SDK would else read them from the environment. */
  modelAt(baseURL: string, apiKey: string, name: string, fetch: typeof globalThis.fetch): LanguageModelV3;
  optionsFor(request: Request): CallOptions;
  /** What is worth keeping of a reply's reasoning. */
  kept(reasoning: Reasoning): Reasoning;
  /** Those that all its models have. */
  quirks: Quirk[];
  /** Its signatures hold only while all that came before them is unchanged. */
  bindsPrefix?: boolean;
}

/** The stable part stands alone, so that a cache can end after it. */
export const systemMessages = (
  { system, situation }: Prompt,
  cacheMark?: SharedV3ProviderOptions,
): LanguageModelV3Message[] => [
  { role: 'system', content: system, providerOptions: cacheMark },
  ...(situation ? [{ role: 'system' as const, content: situation }] : []),
];

export const toolChoiceOf = ({ tools, prompt }: Request): CallOptions['toolChoice'] =>
  tools && { type: prompt.mayCall ? 'auto' : 'none' };
