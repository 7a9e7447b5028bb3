// A run's states. Each change of state gives a new record, one revision on.
import type {
  Checks,
  Failure,
  RunData,
  RunPersonal,
  RunPreview,
  RunStatus,
  VisitorCaller,
  VisitorState,
  Wait,
} from '@wakil/contracts';
import type { Json, JsonObject } from '@wakil/json';
import type { Share } from '@wakil/rules';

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
  /** See `Repeat`. It is kept only while the outcome is open. */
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
  /** It counts towards its action's limits. */
  holdsShares?: boolean;
  /** A digest of the values that call for its approval. An approval is for these alone. */
  forApproval?: string;
  /** Set before a write leaves, so that even one whose sender dies is settled. */
  settling?: Settling;
}

export interface Settling {
  /** Absent where only the API's call back or an operator can tell. */
  everyMs?: number;
  forMs: number;
  /** The results of the lookups that settling reads. */
  lookups: JsonObject;
  /** What kind of answer the status action gave last, and how many such changes are on record. */
  lastAnswer?: string;
  answers?: number;
}

/** What has been learnt since the run's last revision, for its next one. */
export interface Findings {
  checks?: Checks;
  /** An operator's. */
  note?: string;
  /** What it would add to its action's limits. */
  shares?: Share[];
}

export interface RunRecord {
  /** Revision 0 is a run that is not on record yet. */
  data: RunData;
  personal: RunPersonal;
  internal: RunInternals;
  /** When its wait, or its sender's lease, ends. */
  dueAt?: Date;
  findings?: Findings;
  /** Saving this revision makes these the run's shares of its limits, if there is room. An empty list gives them back. */
  shares?: Share[];
  /** It is new, and nobody else can know its id. If it ends before it needs a row, it gets none: only the log keeps it. */
  isUnshared?: boolean;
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
  accepted?: boolean;
  refusedBy?: string;
}

const after = (ms: number) => new Date(Date.now() + ms);

/** The waits in which a run has had its yes. It then counts towards its limits, so that others cannot take its room. */
const COUNTED_WAITS: Wait[] = ['approval', 'page', 'result'];

export const DEFERRING_WAITS: (Wait | undefined)[] = ['approval', 'result'];

function sharesAfter({ internal, findings }: RunRecord, isCounted: boolean) {
  const wanted = isCounted ? findings?.shares : [];
  const shares = wanted?.length || internal.holdsShares ? wanted : undefined;
  return { shares, holdsShares: (shares ? shares.length > 0 : internal.holdsShares) || undefined };
}

const personalAfter = ({ personal, findings }: RunRecord, result?: Json, error?: Failure): RunPersonal => ({
  args: personal.args,
  result,
  errorMessage: error?.message,
  errorReason: error?.reason,
  quote: personal.quote,
  checks: findings?.checks,
  note: findings?.note,
});

export function waiting(
  run: RunRecord,
  waitingFor: Wait,
  waitMs: number,
  { error, result, ...asking }: Pick<RunPersonal, 'confirmation' | 'form' | 'result'> & { error?: Failure },
): RunRecord {
  const { data, internal } = run;
  const { shares, holdsShares } = sharesAfter(run, COUNTED_WAITS.includes(waitingFor));
  const deferred = DEFERRING_WAITS.includes(waitingFor) || data.deferred;
  return {
    data: {
      ...data,
      revision: data.revision + 1,
      status: 'waiting',
      waitingFor,
      errorCode: error?.code,
      deferred,
    },
    personal: { ...personalAfter(run, result, error), ...asking },
    internal: { ...internal, holdsShares },
    dueAt: after(waitMs),
    shares,
  };
}

export function running(run: RunRecord, leaseMs: number, isWrite: boolean): RunRecord {
  const { data, internal } = run;
  const { shares, holdsShares } = sharesAfter(run, true);
  return {
    data: {
      ...data,
      revision: data.revision + 1,
      status: 'running',
      waitingFor: undefined,
      errorCode: undefined,
    },
    personal: personalAfter(run),
    internal: { ...internal, mayHaveWritten: isWrite, holdsShares },
    dueAt: after(leaseMs),
    shares,
  };
}

export function ended(run: RunRecord, ending: Ending): RunRecord {
  const { data, internal } = run;
  const { status, result, httpStatus, durationMs = 0, error, outcomeUnknown, accepted, refusedBy } = ending;
  const { shares, holdsShares } = sharesAfter(run, status === 'completed' || outcomeUnknown === true);
  const isOpen = outcomeUnknown ?? accepted;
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
      accepted,
      refusedBy,
    },
    personal: personalAfter(run, result, error),
    internal: {
      fingerprint: outcomeUnknown ? internal.fingerprint : undefined,
      holdsShares: isOpen && holdsShares,
    },
    shares,
    isUnshared: run.isUnshared,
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
