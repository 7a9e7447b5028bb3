import { Environment, type ParseResult } from '@marcbachmann/cel-js';
import { ExactNumber } from '@wakil/json';
import { because } from '@wakil/phrases';
import { ExpressionError } from '../expression-error';
import { type Evaluation, FUNCTIONS } from './functions';
import { kindOf, operate } from './operators';

/** The library gives a function nothing but its arguments. Evaluating never waits, so there is only ever one. */
let current: Evaluation;
let environment: Environment | undefined;

function items(value: unknown, stepsEach: bigint): unknown {
  const kind = kindOf(value);
  if (kind !== 'list' && kind !== 'object')
    throw new ExpressionError(because('expression.wrong_kind', { name: 'a loop', kind }));
  current.budget.spend(
    (Array.isArray(value) ? value : Object.keys(value as object)).length * Number(stepsEach),
  );
  return value;
}

/** With no steps it is for `size`, which does not go through a list. */
function paid(value: unknown, steps: bigint): unknown {
  current.budget.spend(kindOf(value) === 'object' ? Object.keys(value as object).length : Number(steps));
  if (steps || !Array.isArray(value)) current.budget.spendOn(value);
  return value;
}

const binary = (operator: string, left: unknown, right: unknown) =>
  operate(operator, left, right, current.budget);

/** Made at first use, so that it costs nothing to a Wakil with no rules. */
export function parse(source: string): ParseResult {
  const sync = { async: false };
  environment ??= new Environment({ unlistedVariablesAreDyn: true, homogeneousAggregateLiterals: false })
    .registerType('LongNumber', ExactNumber)
    .registerFunction('_compare(string, dyn, dyn): bool', binary, sync)
    .registerFunction('_calculate(string, dyn, dyn): dyn', binary, sync)
    .registerFunction('_items(dyn, int): dyn', items, sync)
    .registerFunction('_paid(dyn, int): dyn', paid, sync)
    .registerFunction(
      '_call(string, dyn): dyn',
      (name: string, args: unknown[]) => FUNCTIONS[name]?.(current, ...args),
      sync,
    );
  return environment.parse(source);
}

export function evaluate(program: ParseResult, variables: object, evaluation: Evaluation): unknown {
  current = evaluation;
  return program(variables);
}
