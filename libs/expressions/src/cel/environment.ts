// The functions that ./guard writes into an expression. They are macros, since the library chooses among a plain
// function's overloads by its arguments' types, and to find an object's type it lists all of the object's members.
import { type ASTNode, Environment, type ParseResult } from '@marcbachmann/cel-js';
import { ExactNumber } from '@wakil/json';
import { MEMBER_STEPS } from '../budget';
import { type Evaluation, FUNCTIONS, wrongKind } from './functions';
import { kindOf, operate } from './operators';
import { asTyped, TypedText } from './typed-text';

/** An error takes a stack trace, and the library goes through the expression's text to point at its place. */
const ERROR_STEPS = 400;
const ERROR_CHARACTERS_PER_STEP = 2;

/** The library gives a function nothing but its arguments. Evaluating never waits, so there is only ever one. */
let current: Evaluation;
let environment: Environment | undefined;

function items(value: unknown, stepsEach: number): unknown {
  const kind = kindOf(value);
  if (kind !== 'list' && kind !== 'object') throw wrongKind('a loop', value);
  current.budget.spend(
    Array.isArray(value)
      ? value.length * stepsEach
      : Object.keys(value as object).length * (stepsEach + MEMBER_STEPS),
  );
  return value;
}

/** For an argument of one of the library's functions. With no steps it is for `size`, which does not go through a list. */
function paid(given: unknown, steps: number): unknown {
  const value = asTyped(given);
  const { budget } = current;
  budget.spend(steps);
  if (steps || !Array.isArray(value)) budget.spendOn(value);
  // The library takes a value's type from its first item or member, and from that one's first.
  for (let inner = value; Array.isArray(inner) || kindOf(inner) === 'object';) {
    const members: unknown[] = Array.isArray(inner) ? inner : Object.values(inner as object);
    budget.spend(members === inner ? 1 : (members.length + 1) * MEMBER_STEPS);
    inner = members[0];
  }
  return value;
}

interface Evaluator {
  run(node: ASTNode, context: unknown): unknown;
}
type Evaluate = (evaluator: Evaluator, macro: unknown, context: unknown) => unknown;

interface Macro {
  /** Its first argument's, unless given. */
  type?: 'bool' | 'dyn';
  make: (first: ASTNode, second: ASTNode, third: ASTNode) => Evaluate;
}

const binary: Macro['make'] = (operator, left, right) => (evaluator, _, context) =>
  operate(
    operator.args as string,
    evaluator.run(left, context),
    evaluator.run(right, context),
    current.budget,
  );

const paying =
  (pay: typeof paid): Macro['make'] =>
  (operand, written) => {
    const steps = Number(written.args);
    return (evaluator, _, context) => pay(evaluator.run(operand, context), steps);
  };

/** CEL goes on after an error in a condition, so the error is paid for. Once nothing is left, `ending` ends the loop. */
const condition: Macro['make'] = (operand, ending) => (evaluator, _, context) => {
  const { budget } = current;
  if (budget.isSpent) return ending.args;
  try {
    const value = evaluator.run(operand, context);
    if (typeof value === 'boolean') return value;
    throw wrongKind('a condition', value);
  } catch (error) {
    budget.spend(ERROR_STEPS + operand.input.length / ERROR_CHARACTERS_PER_STEP);
    throw error;
  }
};

const sought: Macro['make'] = (operand, holder) => (evaluator, _, context) => {
  const [value, text] = [evaluator.run(operand, context), evaluator.run(holder, context)];
  if (typeof value === 'string' && typeof text === 'string') current.budget.spendOnSearch(text, value);
  return value;
};

const call: Macro['make'] = (name, list) => {
  const implementation = FUNCTIONS[name.args as string];
  return (evaluator, _, context) => implementation?.(current, ...(evaluator.run(list, context) as unknown[]));
};

const MACROS: Record<string, Macro> = {
  '_compare(ast, ast, ast)': { type: 'bool', make: binary },
  '_calculate(ast, ast, ast)': { type: 'dyn', make: binary },
  '_items(ast, ast)': { type: 'dyn', make: paying(items) },
  '_paid(ast, ast)': { type: 'dyn', make: paying(paid) },
  '_sought(ast, ast)': { type: 'dyn', make: sought },
  '_call(ast, ast)': { type: 'dyn', make: call },
  '_condition(ast, ast)': { make: condition },
  '_any(ast)': { type: 'dyn', make: (operand) => (evaluator, _, context) => evaluator.run(operand, context) },
};

interface Checker {
  check(node: ASTNode, context: unknown): unknown;
  getType(name: string): unknown;
}

function newEnvironment(): Environment {
  const made = new Environment({ unlistedVariablesAreDyn: true, homogeneousAggregateLiterals: false });
  for (const [signature, { type, make }] of Object.entries(MACROS))
    made.registerFunction(`${signature}: dyn`, ({ args }: { args: Parameters<Macro['make']> }) => ({
      async: false,
      evaluate: make(...args),
      typeCheck(checker: Checker, _: unknown, context: unknown) {
        const [first] = args.map((node) => checker.check(node, context));
        return type ? checker.getType(type) : first;
      },
    }));
  return made.registerType('LongNumber', ExactNumber).registerType('TypedText', TypedText);
}

/** The environment is made at first use, so that it costs nothing to a Wakil with no rules. */
export const parse = (source: string): ParseResult => (environment ??= newEnvironment()).parse(source);

export function evaluate(program: ParseResult, variables: object, evaluation: Evaluation): unknown {
  current = evaluation;
  return program(variables);
}
