import { isJsonObject, JsonError, type JsonObject, parseJson } from '@wakil/json';
import type { ToolCall } from './prompt';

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
