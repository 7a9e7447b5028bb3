import { Injectable } from '@nestjs/common';
import { Problem } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { because } from '@wakil/phrases';
import { hashToken } from '@wakil/sealing';
import { Settings } from '@wakil/settings';
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { RateLimiterPostgres } from 'rate-limiter-flexible';
import { openCounter } from './rates-table';

const WINDOW_SECONDS = 15 * 60;
/** How long an attempt waits for others that are under way. */
const PATIENCE_MS = 10_000;
const POLL_MS = 50;

export interface LoginAttempt {
  /** `failed` limits wrong guesses, and `unfinished` first steps that passed, at which an API may have sent a code. */
  outcome: 'failed' | 'unfinished';
  /** The names count within this: an agent's id, or the staff. */
  scope: string;
  session?: string;
  account?: string;
  address?: string;
}

/** An attempt's place in one name's count, in a window that ends at `until`. */
interface Place {
  key: string;
  until: number;
}

export interface CountedAttempt {
  id: string;
  places: Place[];
}

/**
 * Limits the logins of visitors and of staff, across replicas. An attempt counts from its start, so guessing in
 * parallel gains nothing, and is taken back if it succeeds.
 */
@Injectable()
export class LoginAttempts {
  /** Attempts that count or are under way. */
  private readonly begun: RateLimiterPostgres;
  /** Only those that count for good. They tell a limit that is used up from one that may soon have room. */
  private readonly counted: RateLimiterPostgres;

  constructor(
    db: Database,
    private readonly settings: Settings,
  ) {
    this.begun = openCounter(db, 'logins begun', WINDOW_SECONDS);
    this.counted = openCounter(db, 'logins counted', WINDOW_SECONDS);
  }

  /** Runs `work` if the limits allow. It counts only if it calls `count`, whose result `forgive` takes. */
  async limit<T>(attempt: LoginAttempt, work: (count: () => CountedAttempt) => Promise<T>): Promise<T> {
    const giveUpAt = Date.now() + PATIENCE_MS;
    const places: Place[] = [];
    const verdict = { counts: false };
    try {
      // Always in this order, so that no two attempts wait for each other.
      for (const per of ['session', 'account', 'address'] as const)
        if (attempt[per]) places.push(await this.begin(attempt, per, giveUpAt));
      return await work(() => {
        verdict.counts = true;
        return { id: randomUUID(), places };
      });
    } finally {
      await (verdict.counts ? this.add(this.counted, places, 1) : this.add(this.begun, places, -1));
    }
  }

  /** Takes an attempt back, once however often it is asked. */
  async forgive({ id, places }: CountedAttempt): Promise<void> {
    if ((await this.counted.penalty(id)).consumedPoints > 1) return;
    await this.add(this.counted, places, -1);
    await this.add(this.begun, places, -1);
  }

  private async begin(
    attempt: LoginAttempt,
    per: 'session' | 'account' | 'address',
    giveUpAt: number,
  ): Promise<Place> {
    const { outcome, scope } = attempt;
    const { failedLogins, failedLoginsPerAddress } = this.settings.limits;
    const limit = per === 'address' ? failedLoginsPerAddress : failedLogins;
    const key = hashToken(`${outcome} ${scope} ${per} ${String(attempt[per])}`);
    for (;;) {
      const askedAt = Date.now();
      const { consumedPoints, msBeforeNext } = await this.begun.penalty(key);
      const place = { key, until: askedAt + msBeforeNext };
      if (consumedPoints <= limit) return place;
      await this.add(this.begun, [place], -1);
      do {
        if ((await this.read(this.counted, key)) >= limit) {
          const minutes = Math.max(1, Math.ceil((place.until - Date.now()) / 60_000));
          throw new Problem(
            'rate_limited',
            because('login.too_many_attempts', { limit, outcome, per, minutes }),
          );
        }
        if (Date.now() > giveUpAt) throw new Problem('rate_limited', because('login.too_many_at_once'));
        await setTimeout(POLL_MS);
      } while ((await this.read(this.begun, key)) >= limit);
    }
  }

  private async read(counter: RateLimiterPostgres, key: string): Promise<number> {
    return (await counter.get(key))?.consumedPoints ?? 0;
  }

  /** Changes nothing once an attempt's window is over: the next one knows nothing of it. */
  private async add(counter: RateLimiterPostgres, places: Place[], amount: number): Promise<void> {
    for (const { key, until } of places) {
      const customDuration = Math.floor((until - Date.now()) / 1000);
      if (customDuration > 0) await counter.penalty(key, amount, { customDuration });
    }
  }
}
