import type { LanguageModelV3CallOptions, LanguageModelV3Message } from '@ai-sdk/provider';
import { isJsonObject, JsonError, type JsonObject, parseJson, withLongNumbersAsText } from '@wakil/json';
import type { Prompt, PromptMessage, ToolCall } from './prompt';

/** Undefined if they are not a JSON object. */
export function argsOf({ input }: ToolCall): JsonObject | undefined {
  try {
    const args = parseJson(input.trim() || '{}');
    return isJsonObject(args) ? args : undefined;
  } catch (error) {
    if (error instanceof JsonError) return undefined;
    throw error;
  }
}

function modelMessage(said: PromptMessage): LanguageModelV3Message {
  if (said.role === 'user') return { role: 'user', content: [{ type: 'text', text: said.text }] };
  if (said.role === 'tool') {
    const { id: toolCallId, name: toolName } = said.call;
    const output = { type: 'text' as const, value: said.text };
    return { role: 'tool', content: [{ type: 'tool-result', toolCallId, toolName, output }] };
  }
  const calls = (said.calls ?? []).map((call) => ({
    type: 'tool-call' as const,
    toolCallId: call.id,
    toolName: call.name,
    // Providers refuse a history with arguments that are not an object.
    input: withLongNumbersAsText(argsOf(call) ?? {}),
    providerOptions: call.provider,
  }));
  return {
    role: 'assistant',
    content: [...(said.text ? [{ type: 'text' as const, text: said.text }] : []), ...calls],
  };
}

export function modelRequest({ system, said, tools }: Prompt): LanguageModelV3CallOptions {
  const prompt = [{ role: 'system' as const, content: system }, ...said.map(modelMessage)];
  if (!tools.length) return { prompt };
  return {
    prompt,
    toolChoice: { type: 'auto' },
    tools: tools.map(({ name, description, schema }) => ({
      type: 'function',
      name,
      description,
      inputSchema: withLongNumbersAsText(schema) as object,
    })),
  };
}
