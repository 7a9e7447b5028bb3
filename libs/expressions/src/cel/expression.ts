import { type ASTNode, EvaluationError, ParseError } from '@marcbachmann/cel-js';
import { because, type Reason } from '@wakil/phrases';
import type { Budget } from '../budget';
import { ExpressionError } from '../expression-error';
import { isArithmetic } from '../numbers';
import { evaluate, parse } from './environment';
import { wrongKind } from './functions';
import { guard, type Guarded } from './guard';

/** A CEL expression. Its methods throw an ExpressionError if it cannot be evaluated. */
export interface Expression extends Omit<Guarded, 'source'> {
  /** As it was written. */
  source: string;
  value(variables: object, budget: Budget): unknown;
  holds(variables: object, budget: Budget): boolean;
}

/** The library's own messages may quote a value. */
function reasonOf({ code, node }: EvaluationError): Reason {
  const { op, args } = (node ?? {}) as Partial<ASTNode>;
  if (op === '.') return because('expression.missing', { name: (args as [ASTNode, string])[1] });
  if (op === 'id') return because('expression.missing', { name: args as string });
  return op === '[]' ? because('expression.missing_item') : because('expression.failed', { code });
}

function read(source: string): ASTNode {
  try {
    return parse(source).ast;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    // Word processors and phones put these in.
    if (/[‘’“”]/.test(source)) throw new ExpressionError(because('expression.curly_quotes'));
    const { start = 0, end } = error.range ?? {};
    const text = source.slice(start, end).trim();
    const isUnfinished = !text || error.code === 'unterminated_string';
    throw new ExpressionError(
      isUnfinished
        ? because('expression.unfinished')
        : because('expression.syntax', { text, character: start + 1 }),
    );
  }
}

/** Throws an ExpressionError if it is not CEL. Which variables there are is for the caller to check, by `reads`. */
export function compileExpression(source: string, timeZone: string, gives: 'boolean' | 'value'): Expression {
  const root = read(source);
  const { source: guarded, reads, comparisons } = guard(root);
  read(guarded);
  const program = parse(guarded);
  const { type, error } = program.check();
  if (error) throw new ExpressionError(because('expression.ill_typed', { text: error.summary }));
  if (gives === 'boolean' && (isArithmetic(root.op) || (type !== 'bool' && type !== 'dyn')))
    throw new ExpressionError(because('expression.not_a_condition'));

  function value(variables: object, budget: Budget): unknown {
    try {
      const result = evaluate(program, variables, { budget, timeZone });
      // `||` and `exists` pass over an error, even the budget's.
      budget.spend(1);
      return result;
    } catch (thrown) {
      // An earlier error may have been kept while the budget ran out.
      budget.spend(0);
      if (thrown instanceof ExpressionError) throw thrown;
      throw new ExpressionError(
        thrown instanceof EvaluationError
          ? reasonOf(thrown)
          : because('expression.failed', { code: 'bad_value' }),
      );
    }
  }

  function holds(variables: object, budget: Budget): boolean {
    const result = value(variables, budget);
    if (typeof result === 'boolean') return result;
    throw wrongKind('a condition', result);
  }

  return { source, reads, comparisons, value, holds };
}
