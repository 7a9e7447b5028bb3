import type { Dice } from './dice';
import type { Seen, Transfer } from './evidence';

/** How long an accepted write stays pending, which is long enough for Wakil to ask once in vain. */
const PENDING_MS = 1500;

/** With no status, the connection is cut. */
export interface Reply {
  status?: number;
  body?: object;
}

const AT_ONCE = { booked: true, status: 200 };

/** What can become of a payout. A transfer is always booked at once. */
const FATES: { booked: boolean; status?: number }[] = [
  AT_ONCE,
  AT_ONCE,
  { booked: true, status: 202 },
  { booked: false, status: 202 },
  { booked: true, status: 500 },
  { booked: false, status: 500 },
  { booked: true },
  { booked: false },
  { booked: false, status: 422 },
];

/** The ledger's writes. It notes each one, and does nothing to catch a repeat or to hold a limit. */
export class Books {
  private readonly byKey = new Map<string, { booked: boolean; knownAt: number }>();
  private onPayout?: () => void;

  constructor(
    private readonly seen: Seen,
    private readonly dice: Dice,
  ) {}

  write(transfer: Transfer, runId: string, isFresh: boolean): Reply {
    const at = performance.now();
    const fate = transfer.action === 'payout' ? FATES[this.dice(FATES.length)] : undefined;
    const { booked, status } = isFresh ? (fate ?? AT_ONCE) : { booked: false, status: 401 };
    this.seen.arrivals.push({ ...transfer, runId, booked, status, at });
    if (isFresh) this.byKey.set(runId, { booked, knownAt: status === 202 ? at + PENDING_MS : at });
    if (fate) this.onPayout?.();
    return { status, body: status === 200 ? { ref: transfer.ref } : {} };
  }

  nextPayout(): Promise<void> {
    return new Promise((resolve) => (this.onPayout = resolve));
  }

  statusOf(key: string): Reply {
    const write = this.byKey.get(key);
    if (!write) return { status: 404 };
    const ending = write.booked ? 'booked' : 'declined';
    return { status: 200, body: { state: performance.now() < write.knownAt ? 'pending' : ending } };
  }
}
