import { isJsonObject, JsonError, type JsonObject, parseJson } from '@wakil/json';
import type { ToolCall } from './prompt';

/** Undefined if they are not a JSON object. */
export function argsOf({ input }: ToolCall): JsonObject | undefined {
  try {
    const sent = parseJson(input.trim() || '{}');
    // Some models encode them twice.
    const args = typeof sent === 'string' ? parseJson(sent.trim() || '{}') : sent;
    return isJsonObject(args) ? args : undefined;
  } catch (error) {
    if (error instanceof JsonError) return undefined;
    throw error;
  }
}
