import { compileExpression, type Expression, ExpressionError } from '@wakil/expressions';
import { LRUCache } from 'lru-cache';
import { type Variable, variableAt } from './variable';

const conditions = new LRUCache<string, Expression | ExpressionError>({ max: 10_000 });

/** A condition in CEL, or why it is none. */
export function conditionOf(source: string, timeZone = 'UTC'): Expression | ExpressionError {
  const key = `${timeZone} ${source}`;
  try {
    if (!conditions.has(key)) conditions.set(key, compileExpression(source, timeZone, 'boolean'));
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    conditions.set(key, error);
  }
  return conditions.get(key) as Expression | ExpressionError;
}

export function variablesOfCondition(source: string): Variable[] {
  const condition = conditionOf(source);
  return 'reads' in condition ? condition.reads.filter(([name]) => name !== 'now').map(variableAt) : [];
}
