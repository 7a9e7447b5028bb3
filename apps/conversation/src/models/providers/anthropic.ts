import { createAnthropic } from '@ai-sdk/anthropic';
import type { ReasoningEffort } from '@wakil/contracts';
import { type Adapter, systemMessages } from './adapter';

const CACHED = { anthropic: { cacheControl: { type: 'ephemeral' } } };
/** Models before 4.6 take a number of tokens to think with, and later ones an effort. */
const TAKES_BUDGET = /claude-(3-7|(sonnet|opus|haiku)-4(-[015])?(-\d{8}|@|$))/;
const BUDGETS = { none: 0, minimal: 1024, low: 2048, medium: 4096, high: 16_000 };
const MIN_BUDGET = 1024;

function thinkingOf(name: string, limit: number, effort?: ReasoningEffort) {
  const off = { type: 'disabled' } as const;
  if (!effort) return { budgetTokens: 0, options: {} };
  if (!TAKES_BUDGET.test(name)) {
    // For a model that cannot stop thinking, the SDK leaves `disabled` out, and the low effort remains.
    const options = {
      thinking: effort === 'none' ? off : { type: 'adaptive' },
      effort: effort === 'none' || effort === 'minimal' ? 'low' : effort,
    };
    return { budgetTokens: 0, options };
  }
  const budgetTokens = Math.min(BUDGETS[effort], Math.floor(limit / 2));
  if (budgetTokens < MIN_BUDGET) return { budgetTokens: 0, options: { thinking: off } };
  return { budgetTokens, options: { thinking: { type: 'enabled', budgetTokens } } };
}

export const adapter: Adapter = {
  modelAt: (baseURL, apiKey, name, fetch) => createAnthropic({ baseURL, apiKey, fetch })(name),
  quirks: ['portableCallIds'],
  bindsPrefix: true,

  optionsFor({ endpoint, prompt, messages, tools, effort }) {
    // Anthropic requires a limit.
    const limit = endpoint.maxOutputTokens ?? endpoint.size.outputTokens;
    const { budgetTokens, options } = thinkingOf(endpoint.name, limit, effort);
    // The first mark caches the tools and the instructions for every visitor, and the second this chat for its next step.
    const marked = messages.map((message, index) =>
      tools && index === messages.length - 1 ? { ...message, providerOptions: CACHED } : message,
    );
    return {
      prompt: [...systemMessages(prompt, CACHED), ...marked],
      tools,
      // The SDK adds the budget to this.
      maxOutputTokens: limit - budgetTokens,
      providerOptions: { anthropic: options },
      // Given `none`, the SDK would leave the tools out, and the thinking blocks are bound to them.
      fields: tools && !prompt.mayCall ? { tool_choice: { type: 'none' } } : undefined,
    };
  },

  kept: ({ model, thoughts }) => ({ model, thoughts: thoughts.filter(({ provider }) => provider) }),
};
