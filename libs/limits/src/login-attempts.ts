import { Injectable } from '@nestjs/common';
import { Problem } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { because, type Reason } from '@wakil/phrases';
import { hashToken } from '@wakil/sealing';
import { Settings } from '@wakil/settings';
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { In, MoreThan } from 'typeorm';
import { AttemptRow } from './attempt.entity';

const WINDOW_MS = 15 * 60_000;
/** How long an attempt waits for others that are under way. */
const PATIENCE_MS = 10_000;
const POLL_MS = 50;

const nameOf = (per: string, value: string, scope?: string) =>
  hashToken(scope ? `${scope} ${per} ${value}` : `${per} ${value}`);

export interface LoginAttempt {
  /** Keeps the counts of one agent, or of one kind of attempt, apart from the others. */
  scope?: string;
  /** Each of these that is given has its own limit. A refusal names the first that is used up. */
  against: { session?: string; account?: string; address?: string };
  /** What to say when a limit is used up. */
  refusal: (used: { limit: number; per: string; minutes: number }) => Reason;
}

/**
 * Limits the failed logins of visitors and of staff, across replicas. Attempts under way count too, so guessing in
 * parallel gains nothing. It keeps a row for each attempt, where `RateLimit` keeps a count: a fixed window would let
 * twice the limit through at its edge, and could not release the attempts of a replica that died.
 */
@Injectable()
export class LoginAttempts {
  constructor(
    private readonly db: Database,
    private readonly settings: Settings,
  ) {}

  /** Runs `work` if the limits allow. It counts only if it calls `count`, which gives an id for `forgive`. */
  async limit<T>(attempt: LoginAttempt, work: (count: () => string) => Promise<T>): Promise<T> {
    const id = randomUUID();
    const giveUpAt = Date.now() + PATIENCE_MS;
    while (!(await this.begin(id, attempt))) {
      if (Date.now() > giveUpAt) throw new Problem('rate_limited', because('login.too_many_at_once'));
      await setTimeout(POLL_MS);
    }
    const verdict = { counts: false };
    try {
      return await work(() => {
        verdict.counts = true;
        return id;
      });
    } finally {
      const failure = { failed: true, endsAt: new Date(Date.now() + WINDOW_MS) };
      await (verdict.counts ? this.db.manager.update(AttemptRow, { id }, failure) : this.forgive(id));
    }
  }

  async forgive(id: string): Promise<void> {
    await this.db.manager.delete(AttemptRow, { id });
  }

  /** Forgives an account's failures, also where they count against an address. */
  async unlock(account: string): Promise<void> {
    const failures = await this.db.manager.findBy(AttemptRow, {
      name: nameOf('account', account),
      failed: true,
    });
    await this.db.manager.delete(AttemptRow, { id: In(failures.map(({ id }) => id)) });
  }

  /** False while the attempts that are under way could still use up a limit. */
  private begin(id: string, { scope, against, refusal }: LoginAttempt): Promise<boolean> {
    const { failedLogins, failedLoginsPerAddress, maxTimeoutMs } = this.settings.limits;
    const limits = Object.entries(against)
      .filter(([, value]) => value)
      .map(([per, value]) => ({
        per,
        name: nameOf(per, value, scope),
        limit: per === 'address' ? failedLoginsPerAddress : failedLogins,
      }));
    const names = limits.map(({ name }) => name).sort();
    return this.db.manager.transaction(async (tx) => {
      await tx.query('SELECT pg_advisory_xact_lock(hashtextextended(name, 0)) FROM unnest($1::text[]) name', [
        names,
      ]);
      const rows = await tx.find(AttemptRow, {
        where: { name: In(names), endsAt: MoreThan(new Date()) },
        order: { endsAt: 'ASC' },
      });
      let hasRoom = true;
      for (const { per, name, limit } of limits) {
        const open = rows.filter((row) => row.name === name);
        const failed = open.filter((row) => row.failed);
        if (failed[0] && failed.length >= limit) {
          const minutes = Math.ceil((failed[0].endsAt.getTime() - Date.now()) / 60_000);
          throw new Problem('rate_limited', refusal({ limit, per, minutes }));
        }
        hasRoom &&= open.length < limit;
      }
      const endsAt = new Date(Date.now() + maxTimeoutMs + PATIENCE_MS);
      if (hasRoom)
        await tx.insert(
          AttemptRow,
          names.map((name) => ({ id, name, failed: false, endsAt })),
        );
      return hasRoom;
    });
  }
}
