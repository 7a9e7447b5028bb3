import { isJsonObject, JsonError, type JsonObject, parseJson, withLongNumbersAsText } from '@wakil/json';
import type { ModelMessage } from 'ai';
import type { Said, ToolCall } from './prompt';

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

export function modelMessage(said: Said): ModelMessage {
  if (said.role === 'user') return { role: 'user', content: said.text };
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
