// Numbers are decimal and exact: 0.1 + 0.2 is 0.3, and a long number keeps its digits.
import { ExactNumber, readNumber } from '@wakil/json';
import { because } from '@wakil/phrases';
import Big from 'big.js';
import { ExpressionError } from './expression-error';

export type Numeric = number | bigint | ExactNumber;

const MAX_DIGITS = 100;
const PLAIN = /^-?\d+(\.\d+)?$/;
const METHODS = { '+': 'plus', '-': 'minus', '*': 'times', '/': 'div', '%': 'mod' } as const;

export type Arithmetic = keyof typeof METHODS;

export const isArithmetic = (operator: string): operator is Arithmetic => Object.hasOwn(METHODS, operator);

export const isNumeric = (value: unknown): value is Numeric =>
  typeof value === 'number' || typeof value === 'bigint' || value instanceof ExactNumber;

function toBig(value: Numeric | string): Big {
  const text = value.toString();
  const big = text.length <= 2 * MAX_DIGITS && /\d$/.test(text) ? new Big(text) : undefined;
  if (big && Math.abs(big.e) <= MAX_DIGITS) return big;
  throw new ExpressionError(because('expression.number_too_long', { limit: MAX_DIGITS }));
}

export const isNumberText = (value: unknown): value is string =>
  typeof value === 'string' && PLAIN.test(value);

/** A number's digits with no exponent. Many APIs send an amount as a text, such as "15000.00", which is read too. */
export function decimalOf(value: unknown): string {
  if (isNumeric(value) || isNumberText(value)) return toBig(value).toFixed();
  throw new ExpressionError(because('expression.not_number'));
}

export const numberOf = (value: unknown): number | ExactNumber => readNumber(decimalOf(value));

export const wholePartOf = (value: unknown): bigint => BigInt(decimalOf(value).split('.')[0] as string);

/** About how many digits it has when it is written with no exponent. */
export function widthOf(value: Numeric): number {
  const text = value.toString();
  const [, exponent = 0] = /e[+-]?(\d+)$/i.exec(text) ?? [];
  return Math.min(text.length + Number(exponent), 3 * MAX_DIGITS);
}

export const fitsDouble = (value: Numeric | string): boolean =>
  typeof value === 'number' || (typeof value === 'bigint' && Number.isSafeInteger(Number(value)));

/** Below zero if the first is less, and zero if they are equal. */
export function compareNumbers(one: Numeric | string, other: Numeric | string): number {
  return fitsDouble(one) && fitsDouble(other) ? Number(one) - Number(other) : toBig(one).cmp(toBig(other));
}

export function calculate(operator: Arithmetic, one: Numeric, other: Numeric): number | ExactNumber {
  const right = toBig(other);
  if ((operator === '/' || operator === '%') && right.eq(0))
    throw new ExpressionError(because('expression.division_by_zero'));
  return readNumber(toBig(one)[METHODS[operator]](right).toFixed());
}

export const rounded = (value: Numeric, places: number): number | ExactNumber =>
  readNumber(toBig(value).round(places).toFixed());
