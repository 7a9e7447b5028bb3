// A condition holds, does not hold, or cannot be evaluated. The last is never taken for the second.
import { type Comparison, timeZoneOf, toFailure } from '@wakil/contracts';
import { Budget, ExpressionError, TypedText } from '@wakil/expressions';
import {
  conditionOf,
  mapStrings,
  presenceKey,
  scopeOf,
  type Variable,
  variablesIn,
  variablesOfCondition,
} from '@wakil/flow';
import { compares } from '@wakil/http-call';
import type { Json, JsonObject } from '@wakil/json';
import type { Undecided } from '@wakil/nodes';
import { because, type Reason } from '@wakil/phrases';
import { foldText, readTypedNumber } from '@wakil/typed';
import type { Turn } from '../current-turn/turn';
import { revealed, standInsIn } from '../secrets/stand-ins';
import { isTyped, valueIn, wholeValuesIn } from './variables';

const ORDERS = ['greaterThan', 'atLeast', 'lessThan', 'atMost'] as const;

/** Puts the cause on record for the builder. */
export function reportFault(turn: Turn, reason: Reason) {
  const error = toFailure('cannot_evaluate', reason);
  turn.debug({ kind: 'error', error });
  turn.log('node_failed', { errorCode: error.code }, reason);
  return error;
}

function numberIn({ agent }: Turn, text: string) {
  const reading = readTypedNumber(text, agent.language ?? 'en');
  return 'value' in reading ? reading.value : undefined;
}

/** The question whose answer is among these variables, and is no number. */
function unfitAnswer(turn: Turn, variables: Variable[]): string | undefined {
  const answerTo = (variable: Variable) => revealed(turn.state, wholeValuesIn(turn)(variable) as string);
  return variables.find(
    (variable) => isTyped(turn, variable) && numberIn(turn, answerTo(variable)) === undefined,
  )?.node;
}

export function holds(turn: Turn, source: string): boolean | Undecided {
  const { agent, state } = turn;
  const variables = variablesOfCondition(source);
  const scope = scopeOf(variables, (variable) => {
    const value = wholeValuesIn(turn)(variable);
    if (
      state.variables[presenceKey(variable.key)] === false ||
      (variable.node === 'context' && value === null)
    )
      return undefined;
    if (typeof value !== 'string') return value;
    // A secret is compared exactly.
    if (standInsIn(value).length) return revealed(state, value);
    return isTyped(turn, variable) ? new TypedText(value, numberIn(turn, value)) : value;
  });
  try {
    const condition = conditionOf(source, timeZoneOf(agent));
    if (condition instanceof ExpressionError) throw condition;
    return condition.holds({ ...scope, now: new Date() }, new Budget());
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    const { code, params } = error.reason;
    const wantsNumber =
      code === 'expression.mismatch' && [params.left, params.right].sort().join() === 'number,text';
    return {
      error: reportFault(turn, error.reason),
      questionId: wantsNumber ? unfitAnswer(turn, variables) : undefined,
    };
  }
}

/** Where either side was typed, texts are compared without regard to case or width, and read as the visitor writes numbers. */
export function compare(turn: Turn, template: string, given: Comparison): boolean | Undecided {
  const own = variablesIn(template);
  const filled = valueIn(turn, { value: template, tests: { ...given } as JsonObject });
  const sources = [template, ...Object.values(given).filter((one) => typeof one === 'string')];
  let hasSecret = false as boolean;
  const open = mapStrings(filled, (text) => {
    hasSecret ||= standInsIn(text).length > 0;
    return revealed(turn.state, text);
  });
  const folds = !hasSecret && sources.flatMap(variablesIn).some((variable) => isTyped(turn, variable));
  const { value, tests } = (folds ? mapStrings(open, foldText) : open) as unknown as {
    value: Json;
    tests: Comparison;
  };
  const isOwnTyped = own.some((variable) => isTyped(turn, variable));
  const number = typeof value === 'string' && isOwnTyped ? numberIn(turn, value) : undefined;

  const reading =
    isOwnTyped && typeof value === 'string' && readTypedNumber(value, turn.agent.language ?? 'en');
  const isAmbiguous = !!reading && 'fault' in reading && reading.fault === 'ambiguous';

  let isMet = true;
  for (const [name, expected] of Object.entries(tests) as [keyof Comparison, Json][]) {
    const isOrder = ORDERS.some((order) => order === name);
    const wantsNumber = isOrder || (name !== 'contains' && typeof expected === 'number');
    const subject = (wantsNumber ? number : undefined) ?? value;
    const isComparable = isOrder
      ? (!isOwnTyped || number !== undefined) && compares(subject, { atLeast: -Infinity })
      : name !== 'contains' || typeof value === 'string' || Array.isArray(value);
    if (isComparable && !(wantsNumber && isAmbiguous)) isMet &&= compares(subject, { [name]: expected });
    // `exists` may have asked for the very thing that the other tests need.
    else if (tests.exists && value === null) return false;
    else
      return {
        error: reportFault(turn, because('flow.not_comparable', { name })),
        questionId: wantsNumber ? unfitAnswer(turn, own) : undefined,
      };
  }
  return isMet;
}
