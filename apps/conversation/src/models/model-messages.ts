import type { LanguageModelV3CallOptions, LanguageModelV3Message } from '@ai-sdk/provider';
import { withLongNumbersAsText } from '@wakil/json';
import { argsOf } from '../prompts/call-args';
import type { Prompt, PromptMessage } from '../prompts/prompt';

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

export function modelRequest({
  system,
  situation,
  said,
  tools,
  mayCall,
}: Prompt): LanguageModelV3CallOptions {
  const prompt = [
    { role: 'system' as const, content: `${system}\n\n${situation}` },
    ...said.map(modelMessage),
  ];
  if (!mayCall) return { prompt };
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
