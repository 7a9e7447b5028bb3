// All that a trial saw, from four sides: the callers, the phones, the ledger API and Wakil's log. Times are in ms.
import type { Run, RunData, Verification } from '@wakil/contracts';

export type Answer = Pick<Run, 'id' | 'revision' | 'status' | 'outcomeUnknown' | 'accepted' | 'refusedBy'>;
export type Logged = Pick<
  RunData,
  'id' | 'revision' | 'status' | 'outcomeUnknown' | 'accepted' | 'actionId' | 'settledBy'
>;

export interface Transfer {
  action: 'transfer' | 'payout';
  /** The caller's own name for it, which does not depend on Wakil. */
  ref: string;
  user: string;
  amount: number;
}

export interface Yes extends Transfer {
  at: number;
}

export interface Arrival extends Transfer {
  at: number;
  runId: string;
  booked: boolean;
  /** Of the reply: 401 for a stale token, and none if the ledger cut the connection. */
  status?: number;
}

export interface Outage {
  name: string;
  at: number;
  /** When what was killed had started again. */
  backAt: number;
  /** Infinity if it did not recover. */
  recoveryMs: number;
  boundMs: number;
  sparesPublicRuns?: boolean;
  cutsRefreshes?: boolean;
}

export interface Logout {
  user: string;
  /** The refresh that spent a token which Wakil then sent again. */
  lostRefresh?: { at: number; hungUp: boolean };
}

/** One person on LINE or WhatsApp. */
export interface Chat {
  name: string;
  said: string[];
  shown: { text: string }[];
}

export class Seen {
  readonly chats: Chat[] = [];
  readonly answers: Answer[] = [];
  /** One for each confirmation that was shown, however often it was clicked. */
  readonly yeses: Yes[] = [];
  readonly arrivals: Arrival[] = [];
  /** Each click, from before it was sent. */
  readonly approvals: { runId: string; at: number }[] = [];
  /** The runs whose rejection came before any approval. */
  readonly rejections = new Set<string>();
  readonly publicRuns: { at: number; failure?: string }[] = [];
  readonly logouts: Logout[] = [];
  readonly outages: Outage[] = [];
  /** The source's record counts, each time that it was read. */
  readonly recordCounts: number[] = [];
  readonly completedSyncs = new Set<string>();
  refreshes = 0;
  malformedEvents = 0;
}

export interface Evidence extends Seen {
  log: Logged[];
  chain: Pick<Verification, 'intact' | 'findings'>;
  deadLetters: number;
  /** What the inbox says may not have arrived. */
  unsureMessages: { text: string }[];
  platformViolations: string[];
  syncsAtTheEnd: boolean;
  expected: {
    runs: number;
    records: number;
    /** How long before a kill a refresh may have been answered, and not yet stored. */
    inFlightMs: number;
  };
}
