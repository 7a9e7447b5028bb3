// Whether runs have room in their limits, for many runs at once. Nothing here stores.
import { readNumber } from '@wakil/json';
import type { Refusal, Share } from '@wakil/rules';
import Big from 'big.js';

export type KeyedShare = Share & { key: string };

export interface Claim {
  runId: string;
  shares: KeyedShare[];
}

/** What is on record for one key over one period. */
export interface Usage {
  key: string;
  perMs: number;
  used: string;
  /** The part of it that the claiming runs hold themselves, by run. */
  held: Record<string, string | undefined> | null;
}

/** The keys and periods whose usage the claims need, each once. */
export function periodsOf(claims: Claim[]): Pick<Usage, 'key' | 'perMs'>[] {
  const all = claims.flatMap(({ shares }) => shares);
  return [...new Map(all.map(({ key, perMs }) => [`${key} ${perMs}`, { key, perMs }])).values()];
}

/** Each claim's refusal, if it has no room. With `inTurn`, a claim that has room takes it from those after it. */
export function refusalsOf(claims: Claim[], usages: Usage[], inTurn: boolean): (Refusal | undefined)[] {
  const byKey = new Map<string, (Usage & { total: Big })[]>();
  for (const usage of usages)
    byKey.set(usage.key, [...(byKey.get(usage.key) ?? []), { ...usage, total: Big(usage.used) }]);
  return claims.map(({ runId, shares }) => {
    const amounts = new Map<string, Big>();
    for (const { key, perMs, amount, atMost, refusal } of shares) {
      const usage = byKey.get(key)?.find((one) => one.perMs === perMs) as Usage & { total: Big };
      const byOthers = usage.total.minus(usage.held?.[runId] ?? 0);
      if (byOthers.plus(amount).gt(atMost)) return withUsed(refusal, byOthers);
      if (!amounts.get(key)?.gte(amount)) amounts.set(key, Big(amount));
    }
    for (const [key, amount] of inTurn ? amounts : [])
      for (const usage of byKey.get(key) ?? []) {
        // Room that a run gives back is not handed on before that is on record.
        const more = amount.minus(usage.held?.[runId] ?? 0);
        if (more.gt(0)) usage.total = usage.total.plus(more);
      }
    return undefined;
  });
}

const withUsed = ({ message, decision }: Refusal, used: Big): Refusal => ({
  message,
  decision: { ...decision, values: { ...decision.values, '(used so far)': readNumber(used.toFixed()) } },
});
