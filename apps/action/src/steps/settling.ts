// A write that has left, and whose outcome is open. It is never sent again.
import type { AgentCall } from '@wakil/agent-calls';
import { sendsWrite, type Settlement, toFailure } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import { because } from '@wakil/phrases';
import { Facts, isPending, type Policy } from '@wakil/rules';
import { ended, type Ending, type Findings, type RunRecord, type Settling, waiting } from './run-record';
import { settlingMs } from './waits';

const FAILED = toFailure('settled_as_failed', because('run.settled_as_failed'));

/** `results` are the lookups', by name. */
export function settlingFor(policy: Policy | undefined, results: JsonObject = {}): Settling | undefined {
  if (!policy?.settle) return undefined;
  const { read, everyMs, forMs, needs } = policy.settle;
  const lookups = Object.fromEntries(Object.entries(results).filter(([name]) => needs.includes(name)));
  return { everyMs: read && everyMs, forMs, lookups };
}

/** What settling reads, with this reply as `result`. */
export function settlingFacts(
  { data, personal, internal }: RunRecord,
  policy: Policy,
  context: JsonObject | undefined,
  { result, httpStatus }: Pick<Ending, 'result' | 'httpStatus'>,
): Facts {
  const facts = new Facts(policy, { args: internal.args ?? {}, shownArgs: personal.args, context });
  for (const [name, found] of Object.entries(internal.settling?.lookups ?? {})) facts.add(name, found);
  return facts.add('run', { id: data.id }).add('result', result).add('httpStatus', httpStatus);
}

/** Marks a write that the API has taken and not yet carried out. */
export function withAccepted(
  run: RunRecord,
  { action, policy }: AgentCall,
  ending: Ending,
  context?: JsonObject,
): Ending {
  const { status, httpStatus = 500, result, durationMs } = ending;
  if (httpStatus >= 500 || !sendsWrite(action)) return ending;
  const isSuccess = status === 'completed';
  const isOpen =
    (isSuccess && httpStatus === 202) ||
    (policy?.settle?.pending &&
      isPending(policy.settle, settlingFacts(run, policy, context, ending), isSuccess));
  return isOpen ? { status: 'completed', accepted: true, httpStatus, result, durationMs } : ending;
}

/** The run once its request is over: it has ended, or waits to be settled. */
export function concluded(run: RunRecord, ending: Ending): RunRecord {
  const { httpStatus, durationMs = 0, outcomeUnknown, accepted, error, result } = ending;
  if (!run.internal.settling || !(outcomeUnknown ?? accepted)) return ended(run, ending);
  const data = { ...run.data, httpStatus, durationMs, outcomeUnknown, accepted };
  return waiting({ ...run, data }, 'result', settlingMs(run), { error, result });
}

/** The next revision of a run that goes on waiting as it does. */
export const stillOpen = (run: RunRecord, findings: Findings, dueAt = run.dueAt): RunRecord => ({
  data: { ...run.data, revision: run.data.revision + 1 },
  personal: { ...run.personal, checks: findings.checks, note: undefined },
  internal: run.internal,
  dueAt,
});

/** A callback may come before the write's own reply has. */
export const isOpenWrite = ({ data, internal }: RunRecord): boolean =>
  data.waitingFor === 'result' ||
  !!(data.outcomeUnknown ?? data.accepted) ||
  (data.status === 'running' && data.type !== 'page' && !!internal.mayHaveWritten);

export function settled(
  run: RunRecord,
  { status, result }: Settlement,
  settledBy: string,
  findings: Findings,
): RunRecord {
  const { data, personal } = run;
  const previousStatus = data.status === 'waiting' || data.status === 'running' ? undefined : data.status;
  // An error page that came in place of the reply is no part of the outcome.
  const reply =
    data.accepted && status === 'completed' ? { result: personal.result, httpStatus: data.httpStatus } : {};
  return ended(
    { ...run, data: { ...data, settledBy, previousStatus, deferred: true }, findings },
    {
      status,
      result: result ?? reply.result,
      httpStatus: reply.httpStatus,
      durationMs: data.durationMs,
      error: status === 'error' ? FAILED : undefined,
    },
  );
}
