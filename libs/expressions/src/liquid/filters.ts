// Filters that write a value as the agent's visitors do, and arithmetic that keeps every digit.
import { because } from '@wakil/phrases';
import { ExpressionError } from '../expression-error';
import type { Locale } from '../locale';
import { type Arithmetic, calculate, decimalOf, numberOf, rounded } from '../numbers';
import { timeOf } from '../times';

const MAX_FORMATS = 500;
const DAY = /^\d{4}-\d\d-\d\d$/;

const formats = new Map<string, unknown>();

/** Making a formatter takes many times as long as using it. */
function cached<Format>(key: string, make: () => Format): Format {
  if (formats.size >= MAX_FORMATS) formats.clear();
  if (!formats.has(key)) formats.set(key, make());
  return formats.get(key) as Format;
}

/** Nothing is rounded away, since the visitor says yes to what they read. */
function formatNumber(language: string, value: unknown, options: Intl.NumberFormatOptions): string {
  const format = cached(
    JSON.stringify([language, options]),
    () => new Intl.NumberFormat(language, { maximumFractionDigits: 20, ...options }),
  );
  return format.format(decimalOf(value) as `${number}`).replace(/\s/g, ' ');
}

export function requireCurrency(currency: unknown): string {
  if (typeof currency === 'string' && /^[A-Za-z]{3}$/.test(currency)) return currency.toUpperCase();
  throw new ExpressionError(because('expression.not_currency'));
}

function money({ language }: Locale, value: unknown, given: unknown): string {
  const currency = requireCurrency(given);
  // The rupiah is written with no decimals or with two.
  const minimumFractionDigits = currency === 'IDR' ? (decimalOf(value).includes('.') ? 2 : 0) : undefined;
  return formatNumber(language, value, { style: 'currency', currency, minimumFractionDigits });
}

function placesIn(places: unknown): number {
  if (Number.isInteger(places) && Number(places) >= 0 && Number(places) <= 20) return places as number;
  throw new ExpressionError(because('expression.bad_places'));
}

function formatTime(
  { language, timeZone }: Locale,
  value: unknown,
  options: Intl.DateTimeFormatOptions,
): string {
  const format = cached(
    JSON.stringify([language, timeZone, options]),
    () => new Intl.DateTimeFormat(language, { timeZone, ...options }),
  );
  return format.format(timeOf(value, timeZone)).replace(/\s/g, ' ');
}

const arithmetic = (operator: Arithmetic) => (value: unknown, other: unknown) =>
  calculate(operator, numberOf(value), numberOf(other));

export const filtersFor = (locale: Locale): Record<string, (value: unknown, arg?: unknown) => unknown> => ({
  money: (value, currency) => money(locale, value, currency),
  number: (value, places) =>
    places === undefined
      ? formatNumber(locale.language, value, {})
      : formatNumber(locale.language, rounded(numberOf(value), placesIn(places)), {
          minimumFractionDigits: placesIn(places),
        }),
  date: (value) => formatTime(locale, value, { dateStyle: 'long' }),
  time: (value) => formatTime(locale, value, { timeStyle: 'short' }),
  datetime: (value) =>
    formatTime(locale, value, {
      dateStyle: 'long',
      timeStyle: typeof value === 'string' && DAY.test(value) ? undefined : 'short',
    }),
  plus: arithmetic('+'),
  minus: arithmetic('-'),
  times: arithmetic('*'),
  divided_by: arithmetic('/'),
  round: (value, places = 0) => rounded(numberOf(value), placesIn(places)),
  sum: (list) => [list].flat().reduce((sum: unknown, item) => arithmetic('+')(sum, item), 0),
});

/** How many arguments each of those takes. Liquid itself passes over one too many, such as a date's format. */
export const ARGUMENT_COUNTS: Record<string, number[] | undefined> = {
  money: [1],
  number: [0, 1],
  date: [0],
  time: [0],
  datetime: [0],
  plus: [1],
  minus: [1],
  times: [1],
  divided_by: [1],
  round: [0, 1],
  sum: [0],
};
