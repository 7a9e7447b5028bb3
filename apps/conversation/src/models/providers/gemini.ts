import { createGoogleGenerativeAI } from '@ai-sdk/google';
import type { ReasoningEffort } from '@wakil/contracts';
import { type Adapter, systemMessages, toolChoiceOf } from './adapter';

const BUDGETS = { none: 0, minimal: 512, low: 1024, medium: 8192, high: 24_576 };
/** Gemini 2.5 Pro cannot stop thinking. */
const MIN_PRO_BUDGET = 128;

/** Gemini 2.5 takes a number of tokens. Later models take a level, have no `none`, and only Flash has `minimal`. */
function thinkingOf(name: string, effort?: ReasoningEffort) {
  if (!effort || /gemma|gemini-(1|2\.0)/.test(name)) return undefined;
  if (name.includes('gemini-2.5'))
    return { thinkingBudget: Math.max(BUDGETS[effort], name.includes('-pro') ? MIN_PRO_BUDGET : 0) };
  if (effort === 'none' || effort === 'minimal')
    return { thinkingLevel: name.includes('flash') ? 'minimal' : 'low' };
  return { thinkingLevel: effort === 'medium' && name.includes('gemini-3-pro') ? 'high' : effort };
}

// The SDK gives Gemini's stand-in signature to a call that has none.
export const adapter: Adapter = {
  modelAt: (baseURL, apiKey, name, fetch) => createGoogleGenerativeAI({ baseURL, apiKey, fetch })(name),
  quirks: ['portableCallIds', 'plainSchemas'],

  optionsFor: (request) => ({
    prompt: [...systemMessages(request.prompt), ...request.messages],
    tools: request.tools,
    toolChoice: toolChoiceOf(request),
    maxOutputTokens: request.endpoint.maxOutputTokens,
    providerOptions: { google: { thinkingConfig: thinkingOf(request.endpoint.name, request.effort) } },
  }),

  // A thought with no signature is only a summary, which Gemini does not need back.
  kept: (reasoning) => ({ ...reasoning, thoughts: reasoning.thoughts.filter(({ provider }) => provider) }),
};
