import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModelV3Message } from '@ai-sdk/provider';
import type { Adapter, Request } from './adapter';

/** The SDK files a call's thought signature under the provider's name, but sends back only one that is under this. */
const NAME = 'google';
/** What Gemini takes for a call that it did not make itself. */
const STAND_IN_SIGNATURE = { [NAME]: { thoughtSignature: 'skip_thought_signature_validator' } };
const NO_REASONING = { openaiCompatible: { reasoning_content: '' } };

function inDialect(message: LanguageModelV3Message, quirks: Request['quirks']): LanguageModelV3Message {
  if (message.role !== 'assistant') return message;
  let { content } = message;
  if (quirks.has('noReasoningContent')) content = content.filter(({ type }) => type !== 'reasoning');
  // Gemini signs only the first call of a reply.
  const first = quirks.has('standInSignatures') && content.find(({ type }) => type === 'tool-call');
  if (first && !first.providerOptions)
    content = content.map((part) =>
      part === first ? { ...part, providerOptions: STAND_IN_SIGNATURE } : part,
    );
  const lacksReasoning =
    quirks.has('alwaysReasoningContent') && !content.some(({ type }) => type === 'reasoning');
  return { role: 'assistant', content, providerOptions: lacksReasoning ? NO_REASONING : undefined };
}

export const adapter: Adapter = {
  modelAt: (baseURL, apiKey, name, fetch) =>
    createOpenAICompatible({ name: NAME, baseURL, apiKey, includeUsage: true, fetch })(name),
  quirks: [],

  optionsFor({ endpoint: { maxOutputTokens }, prompt, messages, tools: known, effort, quirks }) {
    // Ollama ignores `tool_choice`, so a tool that may not be called is not shown.
    const tools = prompt.mayCall ? known : undefined;
    const reasoningEffort = tools && quirks.has('noEffortWithTools') ? 'none' : effort;
    const newLimit = quirks.has('maxCompletionTokens') ? maxOutputTokens : undefined;
    // Many chat templates take only one system message.
    const system = [prompt.system, prompt.situation].filter(Boolean).join('\n\n');
    return {
      prompt: [{ role: 'system', content: system }, ...messages.map((message) => inDialect(message, quirks))],
      tools,
      toolChoice: tools && { type: 'auto' },
      maxOutputTokens: newLimit ? undefined : maxOutputTokens,
      providerOptions:
        (reasoningEffort ?? newLimit)
          ? { [NAME]: { reasoningEffort, max_completion_tokens: newLimit } }
          : undefined,
    };
  },

  kept: (reasoning) => reasoning,
};
