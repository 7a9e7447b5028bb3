// What a reply says of a write's outcome. The facts hold it as `result` and `httpStatus`.
import type { Decision } from '@wakil/contracts';
import { type Expression, ExpressionError } from '@wakil/expressions';
import { because, type Reason } from '@wakil/phrases';
import type { Facts } from './facts';
import type { CompiledSettle } from './policy';

/** The reason, if it cannot be evaluated. */
function holds(condition: Expression | undefined, facts: Facts): boolean | Reason {
  try {
    return condition ? facts.holds(condition) : false;
  } catch (error) {
    if (error instanceof ExpressionError) return error.reason;
    throw error;
  }
}

/** For the write's own reply. A success of which `pending` cannot tell is not taken for done. */
export function isPending({ pending }: CompiledSettle, facts: Facts, isSuccess: boolean): boolean {
  const answer = holds(pending, facts);
  return typeof answer === 'object' ? isSuccess : answer;
}

/** For the status action's reply. With no `status`, it is still open. */
export function statusOf(
  { completed, failed }: CompiledSettle,
  facts: Facts,
  isSuccess: boolean,
): { status?: 'completed' | 'error'; decision?: Decision } {
  // An error page says nothing of the write. A 404 may, if the builder has thought of it.
  const tellsFailure =
    isSuccess || (facts.all.httpStatus === 404 && failed?.reads.some(([name]) => name === 'httpStatus'));
  const isDone = isSuccess && holds(completed, facts);
  const hasFailed = tellsFailure && holds(failed, facts);
  if (isDone === true && hasFailed === true)
    return { decision: facts.decision('settle', completed, because('policy.both_hold')) };
  if (isDone === true)
    return { status: 'completed', decision: facts.decision('settle.completed', completed) };
  if (typeof isDone === 'object') return { decision: facts.decision('settle.completed', completed, isDone) };
  if (hasFailed === true) return { status: 'error', decision: facts.decision('settle.failed', failed) };
  return typeof hasFailed === 'object'
    ? { decision: facts.decision('settle.failed', failed, hasFailed) }
    : {};
}
