import { TIMEOUT_MS } from '../load/bank';
import type { Outage } from '../load/evidence';
import type { Ledger } from '../load/ledger';

export const REPLICA_MS = 10_000;
export const SERVER_MS = 30_000;

export interface Fault extends Pick<Outage, 'name' | 'boundMs' | 'sparesPublicRuns' | 'cutsRefreshes'> {
  strike(): Promise<unknown>;
  /** Starts what was killed, as Kubernetes would. Recovery is counted from this call. */
  restart?(): Promise<unknown>;
  /** Another replica must take over, so recovery is counted from the kill, and comes before the restart. */
  hasSpare?: boolean;
  /** It strikes just as a payout reaches the ledger, before the reply. */
  cutsPayout?: boolean;
}

/** A Wakil to be tried. */
export interface Target {
  url: string;
  pauseMs: number;
  faults: Fault[];
}

export const hang = (ledger: Ledger): Fault => ({
  name: 'the API hangs',
  boundMs: REPLICA_MS,
  strike: () => ledger.hang(1.5 * TIMEOUT_MS),
});
