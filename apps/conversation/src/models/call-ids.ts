import { randomUUID } from 'node:crypto';
import type { PromptMessage, ToolCall } from '../prompts/prompt';

/** Some servers give every call the same id, or none, and each call must have exactly one result. */
export function withUniqueIds(calls: ToolCall[], said: PromptMessage[]): ToolCall[] {
  const taken = new Set(['', ...said.flatMap((one) => (one.role === 'tool' ? one.call.id : []))]);
  return calls.map((call) => {
    const id = taken.has(call.id) ? `call_${randomUUID()}`.slice(0, 40) : call.id;
    taken.add(id);
    return { ...call, id };
  });
}
