// The run's state machine. Nothing here sends or stores.
import { toFailure } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { beforeSending } from './before-sending';
import { wasRestored } from './restores';
import { ended, isOverdue, refused, running } from './run-record';
import { saysStale } from './says-stale';
import { withAccepted } from './settling';
import type { Step, StepResult } from './step';
import { timedOut } from './timed-out';
import { refusedRun } from './under-policy';
import { isSameWait, waitsForSession } from './waits';

/** A sender's lease lasts this much longer than its request may, for putting the outcome on record. */
const GRACE_MS = 5000;
const POLL_MS = 50;

const TOKEN_REJECTED = toFailure('token_rejected', because('run.token_rejected'));

/** What is known of one attempt to move a run on. */
export interface Attempt {
  /** Others may know the new run's id, so even a read must be claimed before it is sent. */
  isShared: boolean;
  /** An attempt refreshes the visitor's token at most once. */
  hasRefreshed: boolean;
  /** The longest that a refresh takes. */
  refreshMs: number;
}

type ResultOf<Kind> = Extract<StepResult, { kind: Kind }>;

function afterFinding({ run, isSentHere }: ResultOf<'found'>): Step {
  const isRunning = run.data.status === 'running';
  if (isRunning && isSentHere) return { kind: 'follow', run, afterMs: POLL_MS };
  if (wasRestored(run)) return { kind: 'assess', run, visitor: undefined };
  if (isOverdue(run)) return { kind: 'save', run: timedOut(run) };
  return isRunning ? { kind: 'follow', run, afterMs: POLL_MS } : { kind: 'stop', run };
}

function afterAssessing({ run, situation }: ResultOf<'assessed'>, attempt: Attempt): Step {
  const verdict = beforeSending(run, situation);
  if ('next' in verdict)
    return isSameWait(run, verdict.next)
      ? { kind: 'stop', run }
      : { kind: 'save', run: verdict.next, before: verdict.before };

  const { ready, login, mustCheck } = verdict;
  const { target, limits } = situation;
  if (login?.isStale && !attempt.hasRefreshed) return { kind: 'refresh', run: ready, login };
  if (mustCheck) return { kind: 'check', run: ready, situation, login };
  // A new read needs no claim, unless it is limited: nobody else knows of it, and losing it changes nothing.
  if (!run.data.revision && !attempt.isShared && !target.call.isWrite && !ready.findings?.shares?.length)
    return { kind: 'send', run: ready, target, login };
  // Only the attempt that gets this claim on record sends the request.
  const leaseMs = (target.call.timeoutMs ?? limits.actionTimeoutMs) + GRACE_MS;
  const claimed = running(ready, leaseMs, target.call.isWrite);
  return {
    kind: 'save',
    run: claimed,
    before: ready,
    onceSaved: { kind: 'send', run: claimed, target, login },
  };
}

function afterAnswer({ run, target, login, outcome }: ResultOf<'answered'>, attempt: Attempt): Step {
  if (!login || run.internal.preview || !saysStale(target, outcome))
    return { kind: 'finish', run, target, ending: withAccepted(run, target, outcome, login?.context) };
  if (attempt.hasRefreshed) {
    const ending = { ...outcome, status: 'error' as const, error: TOKEN_REJECTED, outcomeUnknown: undefined };
    return { kind: 'finish', run, target, ending };
  }
  if (!run.data.revision) return { kind: 'refresh', run, login };
  // On record, so that a slow refresh or a crash does not make a refused write look like an unknown one.
  const paused = running(
    run.internal.mayHaveWritten ? refused(run) : run,
    attempt.refreshMs + GRACE_MS,
    false,
  );
  return { kind: 'save', run: paused, onceSaved: { kind: 'refresh', run: paused, login } };
}

/** What a run does next, given what came of its last step. */
export function nextStep(result: StepResult, attempt: Attempt): Step {
  const { run } = result;
  switch (result.kind) {
    case 'found':
      return afterFinding(result);
    case 'identified':
      return { kind: 'assess', run, visitor: result.visitor };
    case 'assessed':
      return afterAssessing(result, attempt);
    case 'saved':
      // The session may have changed just before the wait was on record, and its event would then have missed the run.
      return result.onceSaved ?? { kind: waitsForSession(run) ? 'askSession' : 'stop', run };
    case 'overtaken':
      return { kind: 'follow', run, afterMs: 0 };
    case 'overLimit':
      return { kind: 'save', run: refusedRun(run, result.refusal) };
    case 'lookupStale':
      return attempt.hasRefreshed
        ? { kind: 'save', run: ended(run, { status: 'error', error: TOKEN_REJECTED }) }
        : { kind: 'refresh', run, login: result.login };
    case 'notRefreshed': {
      const reason = because('run.refresh_failed', { text: result.reason });
      return {
        kind: 'save',
        run: ended(run, { status: 'error', error: toFailure('refresh_failed', reason) }),
      };
    }
    case 'answered':
      return afterAnswer(result, attempt);
  }
}
