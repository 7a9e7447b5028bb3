import { isJsonObject, type Json } from '@wakil/json';
import type { Total } from './page-signs';

const AMOUNT = /price|amount|total|cost|value|balance|harga|金額|価格/i;
const QUANTITY = /^(quantity|qty)$/i;
/** A bare total of more than so many times what was read is a count only if that was one full page. */
const LIKELY_MULTIPLE = 20;
const POSSIBLE_MULTIPLE = 10_000;

/** For each amount that the items have, its sum, and its sum by quantity. */
function addAmounts(sums: Map<string, number>, items: Json[]): Map<string, number> {
  const add = (name: string, amount: number) => sums.set(name, (sums.get(name) ?? 0) + amount);
  for (const item of items) {
    const members = Object.entries(isJsonObject(item) ? item : {}).filter(
      ([, value]) => typeof value === 'number' || typeof value === 'string',
    );
    const quantity = Number(members.find(([name]) => QUANTITY.test(name))?.[1] ?? 1);
    for (const [name, value] of members.filter(([name]) => AMOUNT.test(name) || QUANTITY.test(name))) {
      add(name, Number(value) || 0);
      add(`${name} by quantity`, Number(value) * quantity || 0);
    }
  }
  return sums;
}

const isAmong = (value: number, sums: Map<string, number>) =>
  [...sums.values()].some((sum) => Math.abs(sum - value) < 1);

/** The totals that a sync's pages give. They differ where the list changes meanwhile. */
export class Totals {
  least = Infinity;
  most = -Infinity;
  private isCount = false;
  private isBesidePaging = false;
  private sumsEachPage = true;
  private readonly sums = new Map<string, number>();

  add(total: Total | undefined, items: Json[]): void {
    if (!total) return;
    this.least = Math.min(this.least, total.value);
    this.most = Math.max(this.most, total.value);
    this.isCount ||= total.isCount;
    this.isBesidePaging ||= total.isBesidePaging;
    const ofPage = addAmounts(new Map(), items);
    this.sumsEachPage &&= isAmong(total.value, ofPage);
    for (const [name, sum] of ofPage) this.sums.set(name, (this.sums.get(name) ?? 0) + sum);
  }

  /** Whether they are a number of records, and not a sum of money. */
  countRecords(seen: number, isOneFullPage: boolean): boolean {
    if (this.isCount) return true;
    if (this.sumsEachPage || isAmong(this.most, this.sums)) return false;
    if (this.isBesidePaging || this.least <= seen * LIKELY_MULTIPLE) return true;
    // A bill may add tax or take off a discount.
    const isBill = [...this.sums.values()].some((sum) => Math.abs(this.most - sum) < sum / 4);
    return isOneFullPage && !isBill && this.least <= seen * POSSIBLE_MULTIPLE;
  }
}
