// A run's states and the steps between them. Each step gives a new record, one revision on.
import type {
  ChatRun,
  Failure,
  Run,
  RunData,
  RunPersonal,
  RunPreview,
  RunStatus,
  VisitorCaller,
  Wait,
} from '@wakil/contracts';
import type { Json, JsonObject } from '@wakil/json';

/** What never leaves the action service. */
export interface Held {
  /** As they will be sent, sensitive ones too. Dropped when the run ends. */
  args?: JsonObject;
  /** The login that a private run acts for. */
  loginId?: string;
  /** The visitor who started it, towards whose limit its result counts. */
  starter?: VisitorCaller;
  /** Arguments that hold a secret in this run, besides those that the builder has marked. */
  sensitive?: string[];
  isOverMcp?: boolean;
  /** See `Repeat`. It is kept only after an unknown outcome. */
  fingerprint?: string;
  /** Askable context as it was when the run first had all of it, so that a yes covers it. */
  typed?: JsonObject;
  /** A write that was turned away for a stale token. It is sent again only after a new yes. */
  wasRefused?: boolean;
  /** A write that has been, or is about to be, sent. */
  mayHaveWritten?: boolean;
  /** When a page took the run, in epoch milliseconds. */
  claimedAt?: number;
  preview?: RunPreview;
}

export interface RunRecord {
  /** Revision 0 is a run that is not on record yet. */
  data: RunData;
  personal: RunPersonal;
  held: Held;
  dueAt?: Date;
}

export interface Ending {
  status: Exclude<RunStatus, 'waiting'>;
  result?: Json;
  httpStatus?: number;
  durationMs?: number;
  error?: Failure;
  outcomeUnknown?: boolean;
}

const after = (ms: number) => new Date(Date.now() + ms);

export const waiting = (
  { data, personal, held }: RunRecord,
  waitingFor: Wait,
  waitMs: number,
  { error, ...asking }: Pick<RunPersonal, 'confirmation' | 'form'> & { error?: Failure },
): RunRecord => ({
  data: { ...data, revision: data.revision + 1, status: 'waiting', waitingFor, errorCode: error?.code },
  personal: { args: personal.args, ...asking, errorMessage: error?.message },
  held,
  dueAt: after(waitMs),
});

export const running = (
  { data, personal, held }: RunRecord,
  leaseMs: number,
  isWrite: boolean,
): RunRecord => ({
  data: {
    ...data,
    revision: data.revision + 1,
    status: 'running',
    waitingFor: undefined,
    errorCode: undefined,
  },
  personal: { args: personal.args },
  held: { ...held, mayHaveWritten: isWrite },
  dueAt: after(leaseMs),
});

export function ended({ data, personal, held }: RunRecord, ending: Ending): RunRecord {
  const { status, result, httpStatus, durationMs = 0, error, outcomeUnknown } = ending;
  return {
    data: {
      ...data,
      revision: data.revision + 1,
      status,
      waitingFor: undefined,
      httpStatus,
      durationMs,
      errorCode: error?.code,
      outcomeUnknown,
    },
    personal: { args: personal.args, result, errorMessage: error?.message },
    held: { fingerprint: outcomeUnknown ? held.fingerprint : undefined },
  };
}

export const refused = (run: RunRecord): RunRecord => ({
  ...run,
  data: { ...run.data, confirmedBy: undefined },
  held: { ...run.held, mayHaveWritten: false, wasRefused: true },
});

export const isSameWait = (a: RunRecord, b: RunRecord): boolean =>
  a.data.waitingFor === b.data.waitingFor &&
  a.held.loginId === b.held.loginId &&
  a.personal.form?.length === b.personal.form?.length;

export const isOverdue = ({ dueAt }: RunRecord): boolean =>
  dueAt !== undefined && dueAt.getTime() <= Date.now();

/** The end of a run that waited too long, or whose sender died. A write is never sent again. */
export function lapsed(run: RunRecord): RunRecord {
  const wasClaimed = run.held.claimedAt !== undefined;
  if (wasClaimed || run.data.waitingFor === 'page') {
    const message = wasClaimed
      ? 'The page did not report on its function in time. It may have run.'
      : 'No page took the function in time, and it was not run.';
    return ended(run, {
      status: 'timeout',
      outcomeUnknown: wasClaimed || undefined,
      error: { code: 'page_timeout', message },
    });
  }
  if (run.data.status === 'waiting') {
    return ended(run, {
      status: 'timeout',
      error: {
        code: 'expired',
        message: 'The run waited too long (WAKIL_MAX_WAIT_MS), and was not carried out. Start it again.',
      },
    });
  }
  const outcomeUnknown = run.held.mayHaveWritten || undefined;
  const advice = outcomeUnknown
    ? 'The request may have taken effect: check before sending it again.'
    : 'Start it again.';
  return ended(run, {
    status: 'error',
    outcomeUnknown,
    error: { code: 'interrupted', message: `Wakil stopped before the API answered. ${advice}` },
  });
}

export const leftBehind = (run: RunRecord): RunRecord =>
  ended(run, {
    status: 'cancelled',
    error: { code: 'logged_out', message: 'The visitor logged out, and it was not carried out.' },
  });

/** A run that has ended or waits, as its caller sees it. */
export const viewOf = ({ data, personal, dueAt }: RunRecord): Run => ({
  id: data.id,
  revision: data.revision,
  status: data.status as RunStatus,
  waitingFor: data.waitingFor,
  expiresAt: dueAt,
  confirmation: personal.confirmation,
  form: personal.form,
  result: personal.result,
  httpStatus: data.httpStatus,
  durationMs: data.durationMs,
  error: data.errorCode && { code: data.errorCode, message: personal.errorMessage ?? '' },
  outcomeUnknown: data.outcomeUnknown,
});

/** The same, with what its card shows. */
export const cardViewOf = (run: RunRecord): ChatRun => ({
  ...viewOf(run),
  expiresAt: run.dueAt?.toISOString(),
  args: run.personal.args,
});
