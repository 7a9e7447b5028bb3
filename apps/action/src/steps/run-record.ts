// A run's states. Each change of state gives a new record, one revision on.
import type {
  ChatRun,
  Failure,
  Run,
  RunData,
  RunPersonal,
  RunPreview,
  RunStatus,
  VisitorCaller,
  VisitorState,
  Wait,
} from '@wakil/contracts';
import type { Json, JsonObject } from '@wakil/json';

/** What never leaves the action service. */
export interface RunInternals {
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
  internal: RunInternals;
  /** When its wait, or its sender's lease, ends. */
  dueAt?: Date;
}

/** Null is a session that does not exist, and undefined a run that has none. */
export type Visitor = VisitorState | null | undefined;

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
  { data, personal, internal }: RunRecord,
  waitingFor: Wait,
  waitMs: number,
  { error, ...asking }: Pick<RunPersonal, 'confirmation' | 'form'> & { error?: Failure },
): RunRecord => ({
  data: { ...data, revision: data.revision + 1, status: 'waiting', waitingFor, errorCode: error?.code },
  personal: { args: personal.args, ...asking, errorMessage: error?.message },
  internal,
  dueAt: after(waitMs),
});

export const running = (
  { data, personal, internal }: RunRecord,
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
  internal: { ...internal, mayHaveWritten: isWrite },
  dueAt: after(leaseMs),
});

export function ended({ data, personal, internal }: RunRecord, ending: Ending): RunRecord {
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
    internal: { fingerprint: outcomeUnknown ? internal.fingerprint : undefined },
  };
}

/** A write that the API turned away for a stale token. It changed nothing, and needs a new yes. */
export const refused = (run: RunRecord): RunRecord => ({
  ...run,
  data: { ...run.data, confirmedBy: undefined },
  internal: { ...run.internal, mayHaveWritten: false, wasRefused: true },
});

export const isOverdue = ({ dueAt }: RunRecord): boolean =>
  dueAt !== undefined && dueAt.getTime() <= Date.now();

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
