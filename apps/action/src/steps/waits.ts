import type { AgentCall } from '@wakil/agent-calls';
import {
  belongsTo,
  type Caller,
  type Failure,
  type Grant,
  Problem,
  requireGrant,
  toFailure,
  type Wait,
} from '@wakil/contracts';
import { because } from '@wakil/phrases';
import type { Limits } from '@wakil/settings';
import { type RunRecord, waiting } from './run-record';
import { isCallers } from './whose-run';

export type WaitLimits = Pick<Limits, 'waitMs' | 'actionTimeoutMs'>;

interface WaitRule {
  /** A change in the visitor's session ends it, a request of the run's caller, or an operator. */
  endedBy: 'session' | 'caller' | 'operator';
  /** What a runner key needs in order to end it. With none, no runner ends an operator's wait. */
  grant?: Grant;
  lastsMs: (run: RunRecord, limits: WaitLimits, target: AgentCall) => number;
  /** The run's error if nobody ends the wait in time. */
  onTimeout: Failure;
}

/** Beyond a page action's timeout: for its task to reach the page. */
const CLAIM_MS = 2000;

const approvalMs = ({ policy }: AgentCall) => policy?.approval?.forMs ?? 0;

const FOR_A_PERSON = {
  // A run that comes back from an approval finds its visitor gone.
  lastsMs: ({ data }, { waitMs }, target) => (data.deferred ? Math.max(waitMs, approvalMs(target)) : waitMs),
  onTimeout: toFailure('expired', because('run.waited_too_long')),
} satisfies Partial<WaitRule>;

export const settlingMs = ({ internal }: RunRecord): number => internal.settling?.forMs ?? 0;

/** Each kind of wait: who may end it, and how long it lasts. */
export const WAIT_RULES: Record<Wait, WaitRule> = {
  login: { endedBy: 'session', ...FOR_A_PERSON },
  context: { endedBy: 'session', ...FOR_A_PERSON },
  confirmation: { endedBy: 'caller', grant: 'confirm', ...FOR_A_PERSON },
  approval: {
    endedBy: 'operator',
    lastsMs: (_run, _limits, target) => approvalMs(target),
    onTimeout: toFailure('approval_expired', because('run.not_approved_in_time')),
  },
  page: {
    endedBy: 'caller',
    lastsMs: (_run, { actionTimeoutMs }, { call }) => (call.timeoutMs ?? actionTimeoutMs) + CLAIM_MS,
    onTimeout: toFailure('page_timeout', because('page.not_claimed')),
  },
  result: {
    endedBy: 'operator',
    grant: 'settle',
    lastsMs: settlingMs,
    onTimeout: toFailure('unsettled', because('run.unsettled')),
  },
};

export const waitFor = (
  wait: Wait,
  run: RunRecord,
  { limits, target }: { limits: WaitLimits; target: AgentCall },
  asking: Parameters<typeof waiting>[3] = {},
): RunRecord => waiting(run, wait, WAIT_RULES[wait].lastsMs(run, limits, target), asking);

export const waitsForSession = ({ data: { waitingFor } }: RunRecord): boolean =>
  waitingFor !== undefined && WAIT_RULES[waitingFor].endedBy === 'session';

/** Refuses a caller who may not end this kind of wait. A preview changes nothing, so whoever started it may. */
export function requireMayEnd(wait: Wait, run: RunRecord, caller: Caller): void {
  const { endedBy, grant } = WAIT_RULES[wait];
  if (!run.data.agentVersion && isCallers(run, caller)) return;
  if (endedBy === 'operator') {
    if (belongsTo(caller, ['operator'])) return;
    if (!grant || !belongsTo(caller, ['runner']))
      throw new Problem('forbidden', because('run.only_operators'));
  }
  if (grant) requireGrant(caller, grant);
}

/** Whether `next` would only ask again for what the run already waits for, with nothing new to record. */
export const isSameWait = (run: RunRecord, next: RunRecord): boolean =>
  next === run ||
  (next.data.status === 'waiting' &&
    !next.personal.checks &&
    run.data.waitingFor === next.data.waitingFor &&
    run.internal.loginId === next.internal.loginId &&
    run.personal.form?.length === next.personal.form?.length);
