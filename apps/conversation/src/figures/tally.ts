import type { ConversationCounts, ModelPrice } from '@wakil/contracts';

const SUMS = [
  'handedOff',
  'unanswered',
  'handled',
  'goodRatings',
  'badRatings',
  'inputTokens',
  'outputTokens',
] as const;

type Sums = Record<(typeof SUMS)[number], number>;

/** Some of one agent's counts in one step. `place` counts the steps from 1, and `price` is that of the tokens. */
export type Part = Partial<Sums> & { place: number; agentId: string; price?: ModelPrice };

/** Currencies are never added together, and tokens with no price are counted apart. */
export function tally(parts: Part[]): ConversationCounts {
  const sums = Object.fromEntries(
    SUMS.map((name) => [name, parts.reduce((sum, part) => sum + (part[name] ?? 0), 0)]),
  ) as Sums;
  const millionths = new Map<string, number>();
  let unpricedTokens = 0;
  for (const { price, inputTokens = 0, outputTokens = 0 } of parts) {
    if (!price) unpricedTokens += inputTokens + outputTokens;
    else {
      const cost = inputTokens * price.input + outputTokens * price.output;
      millionths.set(price.currency, (millionths.get(price.currency) ?? 0) + cost);
    }
  }
  const conversations = sums.handedOff + sums.unanswered + sums.handled;
  return {
    conversations,
    ...sums,
    handledShare: conversations ? sums.handled / conversations : undefined,
    costs: [...millionths]
      .map(([currency, cost]) => ({ currency, amount: Number((cost / 1e6).toPrecision(12)) }))
      .sort((one, other) => one.currency.localeCompare(other.currency)),
    unpricedTokens,
  };
}
