import type { AgentCall } from '@wakil/agent-calls';
import { Problem, toFailure, type VisitorCaller } from '@wakil/contracts';
import type { VisitorLimits } from '@wakil/limits';
import type { Ending } from '../steps/run-record';

/** Past the visitor's limit, a result is not kept. A read then fails, while a write's outcome stays what it was. */
export async function withinLimit(
  outcome: Ending,
  { call }: AgentCall,
  visitor: VisitorCaller,
  limits: VisitorLimits,
): Promise<Ending> {
  try {
    await limits.admitResult(visitor, outcome.result);
  } catch (error) {
    // An outcome must reach the record even if it cannot be counted.
    if (!(error instanceof Problem)) return outcome;
    if (call.isWrite) return { ...outcome, result: undefined };
    return {
      ...outcome,
      result: undefined,
      status: 'error',
      error: toFailure(error.code, error.reason),
    };
  }
  return outcome;
}
