import { cutForModel } from '@wakil/agent-calls';
import type { PromptMessage } from './prompt';
import { sumOf, tokensIn, tokensOfMessage } from './tokens';

/** Less than this would not hold a result's status and the mark that says it is cut. */
const MIN_TOKENS = 80;
const SHRINK = 0.8;
const GAP = '\n[Cut: the middle is left out.]\n';

/** An input keeps its end too, since a question follows its records. */
function cutTo(role: 'user' | 'tool', text: string, share: number): string {
  if (role === 'tool') return cutForModel(text, Math.floor(Buffer.byteLength(text) * share));
  const half = Math.max(1, Math.floor((text.length * share - GAP.length) / 2));
  return (text.slice(0, half) + GAP + text.slice(-half)).toWellFormed();
}

/** The model's own messages stay whole, since a provider may have signed them. */
function shortened(said: PromptMessage, maxTokens: number): PromptMessage {
  const tokens = tokensOfMessage(said);
  if (said.role === 'assistant' || tokens <= maxTokens) return said;
  for (let share = maxTokens / tokens; ; share *= 0.95) {
    const text = cutTo(said.role, said.text, share);
    if (tokensIn(text) <= maxTokens) return { ...said, text };
  }
}

/** Whole exchanges go, oldest first, so that no call is parted from its result. The last one stays. */
function withoutOldest(said: PromptMessage[], room: number): PromptMessage[] {
  let tokens = sumOf(said, tokensOfMessage);
  const last = said.findLastIndex(({ role }) => role === 'user');
  let start = 0;
  while (start < last && (tokens > room || said[start]?.role !== 'user'))
    tokens -= tokensOfMessage(said[start++] as PromptMessage);
  return said.slice(start);
}

/** The messages within this many tokens, or undefined if even the last exchange cannot be made to fit. */
export function fitMessages(said: PromptMessage[], room: number): PromptMessage[] | undefined {
  const fits = (messages: PromptMessage[]) => sumOf(messages, tokensOfMessage) <= room;
  if (fits(said)) return said;
  // One long result must not push out all that the visitor has said.
  for (let most = said.length > 1 ? room * 0.7 : room; most >= MIN_TOKENS; most *= SHRINK) {
    const fitted = withoutOldest(
      said.map((one) => shortened(one, most)),
      room,
    );
    if (fits(fitted)) return fitted;
  }
  return undefined;
}
