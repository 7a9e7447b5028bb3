import type { Condition } from '@wakil/contracts';
import type { CallOutcome } from '../call';
import { compileSuccess, type Success } from './success';

const compiled = new WeakMap<Condition, Success>();

/** Whether a reply meets one condition. Unlike a success condition, one with no status takes any. */
export function meets(
  { httpStatus, headers, reply = null, format = 'text' }: CallOutcome,
  condition: Condition,
): boolean {
  const test =
    compiled.get(condition) ?? compileSuccess([{ ...condition, status: condition.status ?? '100-599' }]);
  compiled.set(condition, test);
  return (
    httpStatus !== undefined &&
    !test.statusFault(httpStatus) &&
    !test.unmet({ reply, format, headers }).length
  );
}
