// The Responses API, which OpenAI and Azure share.
import type { ReasoningEffort } from '@wakil/contracts';
import { hashToken } from '@wakil/sealing';
import { type Adapter, systemMessages, toolChoiceOf } from './adapter';

const DOES_NOT_REASON = /^(ft:)?gpt-[34]|^gpt-5-chat|^chatgpt/;
const FIRST_GPT_5 = /^gpt-5(?!\.)/;
/** These cache a prefix that ends before the last message only where it is marked. */
const TAKES_CACHE_MARKS = /^gpt-(5\.[6-9]|[6-9])/;

/** GPT-5 has `minimal` and not `none`, its successors the other way round, and the o series has neither. */
function effortFor(name: string, effort?: ReasoningEffort): ReasoningEffort | undefined {
  if (effort !== 'none' && effort !== 'minimal') return effort;
  if (FIRST_GPT_5.test(name)) return 'minimal';
  return /^o\d/.test(name) || (effort === 'minimal' && name.startsWith('gpt-')) ? 'low' : effort;
}

/** `owner` is the name under which the SDK reads this provider's options. */
export const responsesAdapter = (owner: 'openai' | 'azure', modelAt: Adapter['modelAt']): Adapter => ({
  modelAt,
  quirks: ['portableCallIds'],

  optionsFor(request) {
    const { endpoint, prompt, messages, tools, quirks } = request;
    const { name } = endpoint;
    const mayReason = !DOES_NOT_REASON.test(name);
    const reasoningEffort = mayReason ? effortFor(name, request.effort) : undefined;
    const isMarked = TAKES_CACHE_MARKS.test(name) && !quirks.has('noCacheHints');
    const cacheMark = isMarked ? { [owner]: { promptCacheBreakpoint: { mode: 'explicit' } } } : undefined;
    return {
      prompt: [...systemMessages(prompt, cacheMark), ...messages],
      // A strict tool could have no optional argument and no free object.
      tools: tools?.map((tool) => ({ ...tool, strict: false })),
      toolChoice: toolChoiceOf(request),
      maxOutputTokens: endpoint.maxOutputTokens,
      providerOptions: {
        [owner]: {
          // The provider keeps no copy of the chat, so its reasoning comes back encrypted.
          store: false,
          include:
            mayReason && !quirks.has('noEncryptedReasoning') ? ['reasoning.encrypted_content'] : undefined,
          reasoningEffort,
          // The SDK tells a reasoning model by its name, and a deployment may have any.
          forceReasoning: reasoningEffort ? true : undefined,
          promptCacheKey: quirks.has('noCacheHints') ? undefined : hashToken(prompt.system).slice(0, 32),
        },
      },
    };
  },

  // An item's id means nothing to the provider without the encrypted reasoning that it belongs to.
  kept({ model, thoughts, ofText }) {
    const encrypted = thoughts.filter(({ provider }) => provider?.[owner]?.reasoningEncryptedContent);
    const phase = ofText?.[owner]?.phase;
    return {
      model,
      thoughts: encrypted,
      ofText: encrypted.length ? ofText : phase ? { [owner]: { phase } } : undefined,
    };
  },
});
