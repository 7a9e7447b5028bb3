import type { LanguageModelV3FunctionTool } from '@ai-sdk/provider';
import type { ReasoningEffort } from '@wakil/contracts';
import { withLongNumbersAsText } from '@wakil/json';
import type { Prompt, Tool } from '../../prompts/prompt';
import type { Endpoint } from '../endpoints/endpoint';
import type { Adapter, CallOptions } from '../providers/adapter';
import type { Quirk } from '../providers/quirks';
import { modelMessages } from './model-messages';
import { plainSchema } from './plain-schemas';

const SHORT_DESCRIPTION = 1024;
/** Every model that reasons has these two. */
const NEAREST = { none: 'low', minimal: 'low', low: 'low', medium: 'high', high: 'high' } as const;

function modelTool(
  { name, description, schema }: Tool,
  quirks: ReadonlySet<Quirk>,
): LanguageModelV3FunctionTool {
  const given = withLongNumbersAsText(schema) as object;
  return {
    type: 'function',
    name,
    description: quirks.has('shortDescriptions')
      ? description.slice(0, SHORT_DESCRIPTION).toWellFormed()
      : description,
    inputSchema: (quirks.has('plainSchemas') ? plainSchema(given) : given) as object,
  };
}

function effortOf({ reasoningEffort }: Endpoint, quirks: ReadonlySet<Quirk>): ReasoningEffort | undefined {
  if (!reasoningEffort || quirks.has('noEffort')) return undefined;
  return quirks.has('nearestEffort') ? NEAREST[reasoningEffort] : reasoningEffort;
}

export interface ModelRequest {
  options: CallOptions;
  /** What the reply's reasoning will be bound to. */
  prefix?: string;
}

export function modelRequest(
  adapter: Adapter,
  endpoint: Endpoint,
  prompt: Prompt,
  quirks: ReadonlySet<Quirk>,
): ModelRequest {
  const tools = prompt.tools.length ? prompt.tools.map((tool) => modelTool(tool, quirks)) : undefined;
  const { messages, prefix } = modelMessages(prompt, tools, endpoint.id, quirks, adapter.bindsPrefix);
  const options = adapter.optionsFor({
    endpoint,
    prompt,
    messages,
    tools,
    effort: effortOf(endpoint, quirks),
    quirks,
  });
  // The SDK leaves a temperature out for the models that it knows to refuse one.
  return {
    options: { ...options, temperature: quirks.has('noTemperature') ? undefined : endpoint.temperature },
    prefix,
  };
}
