// CEL's operators, changed in two ways: numbers are exact, and values of different kinds cannot be compared.
// In plain CEL `"true" != true` holds, which would let a run through.
import { Environment, type ParseResult } from '@marcbachmann/cel-js';
import { isJsonObject } from '@wakil/json';
import { because } from '@wakil/phrases';
import { type Budget, MEMBER_STEPS } from '../budget';
import { ExpressionError } from '../expression-error';
import {
  calculate,
  compareNumbers,
  fitsDouble,
  isArithmetic,
  isNumberText,
  isNumeric,
  numberOf,
  type Numeric,
  widthOf,
} from '../numbers';
import { asTyped, comparable, TypedText } from './typed-text';

const ARITHMETIC_STEPS = 35;
const READING_STEPS = 80;
const STANDARD_STEPS = 10;

export const ORDERS: Record<string, ((sign: number) => boolean) | undefined> = {
  '<': (sign) => sign < 0,
  '<=': (sign) => sign <= 0,
  '>': (sign) => sign > 0,
  '>=': (sign) => sign >= 0,
};

export function kindOf(value: unknown): string {
  if (value === null || value === undefined) return 'null';
  if (isNumeric(value)) return 'number';
  if (value instanceof TypedText) return 'text';
  if (Array.isArray(value)) return 'list';
  if (value instanceof Date) return 'time';
  if (typeof value !== 'object') return typeof value === 'string' ? 'text' : 'boolean';
  return Object.getPrototypeOf(value) === Object.prototype ? 'object' : value.constructor.name.toLowerCase();
}

export const mismatch = (operator: string, left: unknown, right: unknown): ExpressionError =>
  new ExpressionError(because('expression.mismatch', { operator, left: kindOf(left), right: kindOf(right) }));

const holdsValues = (value: unknown) =>
  Array.isArray(value) || (!!value && Object.getPrototypeOf(value) === Object.prototype);

const standard = new Map<string, ParseResult>();

/** The library's own operator, for texts, times and durations. */
function asStandard(operator: string, left: unknown, right: unknown, budget: Budget): unknown {
  if (holdsValues(left) || holdsValues(right)) throw mismatch(operator, left, right);
  budget.spend(STANDARD_STEPS);
  let evaluate = standard.get(operator);
  if (!evaluate) {
    evaluate = new Environment({ unlistedVariablesAreDyn: true }).parse(`left ${operator} right`);
    standard.set(operator, evaluate);
  }
  try {
    return evaluate({ left, right });
  } catch {
    throw mismatch(operator, left, right);
  }
}

function compare(left: Numeric, right: Numeric, budget: Budget): number {
  if (!fitsDouble(left) || !fitsDouble(right))
    budget.spend(ARITHMETIC_STEPS + (widthOf(left) + widthOf(right)) / 4);
  return compareNumbers(left, right);
}

/** It is done digit by digit, as on paper, and a quotient has 20 more. */
function arithmeticSteps(operator: string, left: number, right: number): number {
  const isDivision = operator === '/' || operator === '%';
  return (
    ARITHMETIC_STEPS +
    (isDivision ? ((left + right + 20) * (right + 10)) / 2 : (left * right) / 10 + (left + right) / 2)
  );
}

function equals(one: unknown, other: unknown, budget: Budget): boolean {
  const [left, right] = comparable(one, other, isNumeric(one) || isNumeric(other));
  budget.spend(1);
  const kind = kindOf(left);
  if (left === null || right === null) return left === right;
  if (kind !== kindOf(right)) throw mismatch('==', left, right);
  if (isNumeric(left)) return compare(left, right as Numeric, budget) === 0;
  budget.spendOn(left);
  if (typeof left !== 'object') return left === right;
  if (kind !== 'list' && kind !== 'object') return asStandard('==', left, right, budget) as boolean;
  const [members, others] = [Object.entries(left), right as Record<string, unknown>];
  const count = Array.isArray(right) ? right.length : Object.keys(others).length;
  budget.spend((members.length + count) * (kind === 'list' ? 1 : MEMBER_STEPS));
  return (
    members.length === count &&
    members.every(([name, value]) => Object.hasOwn(others, name) && equals(value, others[name], budget))
  );
}

function isIn(item: unknown, holder: unknown, budget: Budget): boolean {
  if (Array.isArray(holder)) return holder.some((other) => equals(item, other, budget));
  if (isJsonObject(holder) && ['text', 'number'].includes(kindOf(item)))
    return Object.hasOwn(holder, String(item));
  throw mismatch('in', item, holder);
}

function readNumberText(value: unknown, budget: Budget): unknown {
  if (typeof value !== 'string') return value;
  budget.spendOn(value);
  budget.spend(READING_STEPS);
  return numberOf(value);
}

export function operate(operator: string, one: unknown, other: unknown, budget: Budget): unknown {
  if (operator === '==' || operator === '!=') return equals(one, other, budget) === (operator === '==');
  if (operator === 'in') return isIn(one, other, budget);
  const order = ORDERS[operator];
  if (order && isNumeric(one) && isNumeric(other)) return order(compare(one, other, budget));
  const joinsTexts = operator === '+' && (typeof one === 'string' || typeof other === 'string');
  const [left, right] = joinsTexts ? [asTyped(one), asTyped(other)] : comparable(one, other, true);
  // By their letters, "900.00" would be more than "1000.00".
  const sides = [one, other];
  if (
    order &&
    sides.some(isNumberText) &&
    sides.every((side) => isNumberText(side) || side instanceof TypedText)
  ) {
    const [first, second] = sides.map((side) => readNumberText(side, budget));
    return operate(operator, first, second, budget);
  }
  if (isNumeric(left) && isNumeric(right)) {
    if (!isArithmetic(operator)) return order?.(compare(left, right, budget));
    budget.spend(arithmeticSteps(operator, widthOf(left), widthOf(right)));
    const result = calculate(operator, left, right);
    // A whole number stays one, for `substring` and the like.
    const isWhole = typeof left === 'bigint' && typeof right === 'bigint' && Number.isSafeInteger(result);
    return isWhole ? BigInt(result as number) : result;
  }
  budget.spendOn(left);
  budget.spendOn(right);
  if (operator === '+' && Array.isArray(left) && Array.isArray(right)) return left.concat(right) as unknown[];
  return asStandard(operator, left, right, budget);
}
