import { Problem } from '@wakil/contracts';
import type { Database } from '@wakil/database';
import { because, type Reason } from '@wakil/phrases';
import { hashToken } from '@wakil/sealing';
import { LRUCache } from 'lru-cache';
import { RateLimiterPostgres } from 'rate-limiter-flexible';
import { tableOf } from './rates-table';

/** A replica draws this part of a limit ahead, so that most attempts under a high one need no statement. */
const AHEAD = 1 / 50;
const MOST_AHEAD = 1000;

export interface Rate {
  /** Unique in the service. */
  id: string;
  limit: number;
  seconds: number;
  /** Says what the limit is, like `limit.messages`. */
  reason: Reason;
}

/** What this replica has drawn for a name and not used. `isLast` once there is no more to draw. */
interface Share {
  left: number;
  isLast: boolean;
}

/** Counts by name in a fixed window, over all of a service's replicas. */
export class RateLimit {
  // With `max`, each of the many limits would take its megabytes at once.
  private readonly shares = new LRUCache<string, Share>({
    maxSize: 100_000,
    sizeCalculation: () => 1,
    ttlResolution: 0,
  });
  private readonly drawing = new Set<string>();
  private readonly counts: RateLimiterPostgres;

  constructor(
    { pool, schema }: Database,
    private readonly rate: Rate,
  ) {
    this.counts = new RateLimiterPostgres({
      storeClient: pool,
      storeType: 'pool',
      schemaName: schema,
      tableName: tableOf(schema),
      tableCreated: true,
      clearExpiredByTimeout: false,
      keyPrefix: rate.id,
      points: rate.limit,
      duration: rate.seconds,
    });
  }

  /** Counts the amount, or refuses it. */
  async take(name: string, amount = 1): Promise<void> {
    const share = this.usableShare(name, amount) ?? (await this.draw(name, amount));
    if (share.left < amount) throw this.refusal(name);
    share.left -= amount;
  }

  /** Counts all of the amount as long as anything is left, or refuses it. */
  async takeAny(name: string, amount: number): Promise<void> {
    const share = this.usableShare(name, amount) ?? (await this.draw(name, amount));
    if (share.left <= 0) throw this.refusal(name);
    share.left -= amount;
  }

  /** Refuses if this replica knows that nothing is left. */
  check(name: string): void {
    const share = this.shares.get(name);
    if (share?.isLast && share.left <= 0) throw this.refusal(name);
  }

  private usableShare(name: string, amount: number): Share | undefined {
    const share = this.shares.get(name);
    return share && (share.left >= amount || share.isLast) ? share : undefined;
  }

  private async draw(name: string, amount: number): Promise<Share> {
    const { limit } = this.rate;
    // One draw at a time takes ahead, or a burst would leave other replicas nothing.
    const takesAhead = !this.drawing.has(name);
    const wanted = amount + (takesAhead ? Math.min(Math.floor(limit * AHEAD), MOST_AHEAD) : 0);
    this.drawing.add(name);
    const { consumedPoints, msBeforeNext } = await this.counts
      .penalty(hashToken(name), wanted)
      .finally(() => takesAhead && this.drawing.delete(name));
    const share = this.shares.get(name) ?? { left: 0, isLast: false };
    share.left += Math.max(0, Math.min(wanted, limit - (consumedPoints - wanted)));
    share.isLast ||= consumedPoints >= limit;
    this.shares.set(name, share, { ttl: Math.max(msBeforeNext, 1) });
    return share;
  }

  private refusal(name: string): Problem {
    const seconds = Math.max(1, Math.ceil(this.shares.getRemainingTTL(name) / 1000));
    return new Problem('rate_limited', because('limit.reached', { limit: this.rate.reason, seconds }));
  }
}
