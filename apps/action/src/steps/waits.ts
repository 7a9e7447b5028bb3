import type { AgentCall } from '@wakil/agent-calls';
import { type Caller, type Failure, type Grant, requireGrant, toFailure, type Wait } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import type { Limits } from '@wakil/settings';
import { type RunRecord, waiting } from './run-record';

export type WaitLimits = Pick<Limits, 'waitMs' | 'actionTimeoutMs'>;

interface WaitRule {
  /** A change in the visitor's session ends it, or else a request of the run's caller. */
  endedBy: 'session' | 'caller';
  /** What a key needs in order to end it. */
  grant?: Grant;
  lastsMs: (limits: WaitLimits, target: AgentCall) => number;
  /** The run's error if nobody ends the wait in time. */
  onTimeout: Failure;
}

/** Beyond a page action's timeout: for its task to reach the page. */
const CLAIM_MS = 2000;

const FOR_A_PERSON = {
  lastsMs: ({ waitMs }) => waitMs,
  onTimeout: toFailure('expired', because('run.waited_too_long')),
} satisfies Partial<WaitRule>;

/** Each kind of wait: who may end it, and how long it lasts. */
export const WAIT_RULES: Record<Wait, WaitRule> = {
  login: { endedBy: 'session', ...FOR_A_PERSON },
  context: { endedBy: 'session', ...FOR_A_PERSON },
  confirmation: { endedBy: 'caller', grant: 'confirm', ...FOR_A_PERSON },
  page: {
    endedBy: 'caller',
    lastsMs: ({ actionTimeoutMs }, { call }) => (call.timeoutMs ?? actionTimeoutMs) + CLAIM_MS,
    onTimeout: toFailure('page_timeout', because('page.not_claimed')),
  },
};

export const waitFor = (
  wait: Wait,
  run: RunRecord,
  { limits, target }: { limits: WaitLimits; target: AgentCall },
  asking: Parameters<typeof waiting>[3] = {},
): RunRecord => waiting(run, wait, WAIT_RULES[wait].lastsMs(limits, target), asking);

export const waitsForSession = ({ data: { waitingFor } }: RunRecord): boolean =>
  waitingFor !== undefined && WAIT_RULES[waitingFor].endedBy === 'session';

/** Refuses a caller who may not end this kind of wait. A preview changes nothing, so it needs no grant. */
export function requireMayEnd(wait: Wait, run: RunRecord, caller: Caller): void {
  const { grant } = WAIT_RULES[wait];
  if (grant && !run.internal.preview) requireGrant(caller, grant);
}

/** Whether `next` would only ask again for what the run already waits for. */
export const isSameWait = (run: RunRecord, next: RunRecord): boolean =>
  next.data.status === 'waiting' &&
  run.data.waitingFor === next.data.waitingFor &&
  run.internal.loginId === next.internal.loginId &&
  run.personal.form?.length === next.personal.form?.length;
