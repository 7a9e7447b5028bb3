// What OpenAI refuses in both of its APIs.
import type { Asked } from './dialect';

export const openAiRefusal = (message: string) => ({
  error: { message, type: 'invalid_request_error', param: null, code: null },
});

export const bearerOf = (headers) => headers.authorization?.replace('Bearer ', '');

/** A public report: github.com/zed-industries/zed/issues/32946. */
export const tooManyTools = ({ tools }: Asked) =>
  Object.keys(tools).length > 128 &&
  "Invalid 'tools': array too long. Expected an array with maximum length 128.";

export function gpt56Fault(effort?: string, temperature?: number) {
  // A public report: github.com/livekit/agents/pull/7169.
  if (effort === 'minimal')
    return "Unsupported value: 'reasoning_effort' does not support 'minimal' with this model.";
  // The SDK's openai-language-model-capabilities.ts, which cites OpenAI's guide to its latest model.
  return (
    temperature !== undefined &&
    effort !== 'none' &&
    "Unsupported parameter: 'temperature' is not supported with this model."
  );
}
