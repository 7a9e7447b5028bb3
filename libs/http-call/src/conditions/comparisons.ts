import type { Comparison } from '@wakil/contracts';
import { ExactNumber, isJsonObject, type Json, readNumber } from '@wakil/json';

/** `seen` is undefined where the path found nothing. In XML and plain text, every value is text. */
type Test = (seen: Json | undefined, expected: Json, allText: boolean) => boolean;

const isNumber = (value?: Json) => typeof value === 'number' || value instanceof ExactNumber;

function asNumber(value?: Json): number | ExactNumber | undefined {
  if (isNumber(value)) return value;
  return typeof value === 'string' && /^\s*-?\d+(\.\d+)?\s*$/.test(value)
    ? readNumber(value.trim())
    : undefined;
}

function same(seen: Json | undefined, expected: Json | undefined): boolean {
  if (isNumber(seen) && isNumber(expected)) return seen.toString() === expected.toString();
  if (Array.isArray(seen) && Array.isArray(expected))
    return seen.length === expected.length && seen.every((item, index) => same(item, expected[index]));
  if (!isJsonObject(seen) || !isJsonObject(expected)) return seen === expected;
  const names = Object.keys(seen);
  return (
    names.length === Object.keys(expected).length && names.every((name) => same(seen[name], expected[name]))
  );
}

/** An XML element that has attributes is compared by its text. */
export const ownText = (seen: Json) => (isJsonObject(seen) ? (seen['#text'] ?? seen) : seen);

const equals: Test = (seen, expected, allText) => {
  const value = allText && seen !== undefined ? ownText(seen) : seen;
  if (!allText || typeof value !== 'string') return same(value, expected);
  if (isNumber(expected)) return same(asNumber(value), expected);
  return value.trim() === (typeof expected === 'boolean' ? String(expected) : (expected ?? ''));
};

const contains: Test = (seen, expected, allText) => {
  if (Array.isArray(seen)) return seen.some((item) => equals(item, expected, allText));
  const isWord = typeof expected === 'string' || isNumber(expected);
  return typeof seen === 'string' && isWord && seen.includes(expected.toString());
};

// APIs often write amounts as strings, and an order can only be meant between numbers.
const ordered =
  (holds: (seen: number, bound: number) => boolean): Test =>
  (seen, bound) =>
    holds(Number(asNumber(seen)), Number(bound));

export const COMPARISONS = {
  equals,
  differs: (seen, expected, allText) => !equals(seen, expected, allText),
  exists: (seen, expected) => (seen !== undefined && seen !== null) === expected,
  contains,
  greaterThan: ordered((seen, bound) => seen > bound),
  atLeast: ordered((seen, bound) => seen >= bound),
  lessThan: ordered((seen, bound) => seen < bound),
  atMost: ordered((seen, bound) => seen <= bound),
} satisfies Record<string, Test>;

export const COMPARISON_NAMES = Object.keys(COMPARISONS) as (keyof typeof COMPARISONS)[];

/** Whether a value passes every test. What a visitor typed is text, so "5" equals 5. */
export const compares = (value: Json, tests: Comparison): boolean =>
  COMPARISON_NAMES.every((name) => tests[name] === undefined || COMPARISONS[name](value, tests[name], true));
