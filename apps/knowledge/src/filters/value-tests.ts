import type { FilledFilter, FilterValue } from '@wakil/contracts';
import { type ExactNumber, readNumber } from '@wakil/json';
import { splitCurrency } from './currency';

export type ValueTest = (value: FilterValue) => boolean;

const fold = (value: FilterValue) => value.toString().normalize('NFKC').trim().toLowerCase();

/** APIs often write amounts as text, and XML always does. */
function asNumber(value: FilterValue): number | ExactNumber | undefined {
  if (typeof value !== 'string') return typeof value === 'boolean' ? undefined : value;
  const text = fold(value);
  const { digits } = splitCurrency(text);
  // Beside a currency, three digits after a point may be thousands, as in `Rp 12.000`.
  const form = digits === text ? /^-?\d+(\.\d+)?$/ : /^-?\d+(\.\d\d?)?$/;
  return form.test(digits) ? readNumber(digits) : undefined;
}

/** A number is met by its amount, and a text by its letters: 12 finds "12.00", and "0812" does not find 812. */
export function isAmong(wanted: FilterValue[]): ValueTest {
  const isText = (value: FilterValue) => typeof value === 'string' || typeof value === 'boolean';
  const texts = new Set(wanted.filter(isText).map(fold));
  const amounts = new Set(wanted.filter((value) => !isText(value)).map(String));
  return (value) =>
    (texts.size > 0 && texts.has(fold(value))) || (amounts.size > 0 && amounts.has(String(asNumber(value))));
}

/** What one value of the field must pass: every comparison but `differs`. */
export function valueTests({
  equals,
  oneOf,
  greaterThan,
  atLeast,
  lessThan,
  atMost,
}: FilledFilter): ValueTest[] {
  const amount = (value: FilterValue) => Number(asNumber(value));
  const tests: ValueTest[] = [];
  if (equals !== undefined) tests.push(isAmong([equals].flat()));
  if (oneOf) tests.push(isAmong(oneOf));
  if (greaterThan !== undefined) tests.push((value) => amount(value) > greaterThan);
  if (atLeast !== undefined) tests.push((value) => amount(value) >= atLeast);
  if (lessThan !== undefined) tests.push((value) => amount(value) < lessThan);
  if (atMost !== undefined) tests.push((value) => amount(value) <= atMost);
  return tests;
}
