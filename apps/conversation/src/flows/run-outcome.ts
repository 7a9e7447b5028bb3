// A run, in the words in which a node decides where to go.
import { cardOf } from '@wakil/agent-calls';
import type { ChatRun, ErrorCode, Failure } from '@wakil/contracts';
import type { ActionOutcome, FailedRun, FlowNode, Refusal, SearchOutcome } from '@wakil/nodes';
import type { Turn } from '../current-turn/turn';
import { nameOf } from '../runs/news-of-run';
import { hitsOf, referencesOf } from '../runs/references';
import { isDeferred, type RunReport } from '../runs/run-report';
import { badAnswerOf } from './bad-answer';

/** Wakil's own refusals, of which "please try again" would be untrue. */
const REFUSALS: Partial<Record<ErrorCode, Refusal>> = {
  action_stopped: 'unavailable',
  request_too_large: 'tooLarge',
  rate_limited: 'tooMany',
};

const isCancelled = ({ status, error }: ChatRun) =>
  status === 'cancelled' || error?.code === 'expired' || error?.code === 'approval_expired';

function failedRunOf(turn: Turn, node: FlowNode, report: RunReport): FailedRun {
  const error: Failure = report.run.error ?? { code: 'internal_error', message: '' };
  return {
    status: 'failed',
    error,
    httpStatus: report.run.httpStatus ?? null,
    result: report.run.result ?? null,
    refusal: REFUSALS[error.code],
    badAnswer: badAnswerOf(turn, node, report),
  };
}

export function actionOutcomeOf(turn: Turn, node: FlowNode, report: RunReport): ActionOutcome {
  const {
    status,
    waitingFor,
    outcomeUnknown,
    error,
    refusedBy,
    result = null,
    httpStatus = null,
  } = report.run;
  if (isDeferred(report.run))
    return {
      status: 'pending',
      waitingFor: waitingFor === 'result' ? 'result' : 'approval',
      name: nameOf(cardOf(report.run, report.target)),
    };
  if (error && refusedBy) return { status: 'refused', error, refusedBy };
  if (status === 'waiting') return { status };
  if (outcomeUnknown) return { status: 'unknown' };
  if (isCancelled(report.run)) return { status: 'cancelled' };
  if (status === 'completed') return { status, result, httpStatus, references: referencesOf(report) };
  return failedRunOf(turn, node, report);
}

export function searchOutcomeOf(turn: Turn, node: FlowNode, report: RunReport, query: string): SearchOutcome {
  if (report.run.status === 'waiting') return { status: 'waiting' };
  if (isCancelled(report.run)) return { status: 'cancelled' };
  const hits = hitsOf(report);
  return hits ? { status: 'completed', query, hits } : failedRunOf(turn, node, report);
}
