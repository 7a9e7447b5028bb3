import { Injectable } from '@nestjs/common';
import { Problem } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { because } from '@wakil/phrases';
import { hashToken } from '@wakil/sealing';
import { Settings } from '@wakil/settings';
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';

const WINDOW_MS = 15 * 60_000;
const TURN_MS = 10_000;

/** Who an attempt counts against. Account names and addresses count within one agent. */
export interface Suspects {
  agentId: string;
  session: string;
  account?: string;
  address?: string;
}

/** `failed` is a wrong guess. `unfinished` is a first step that passed, at which the API may have sent a code. */
type Fault = 'failed' | 'unfinished';

interface Tally {
  name: string;
  failed: number;
  open: number;
  freedAt: Date;
}

const TALLY = `
  SELECT name, count(*) FILTER (WHERE failed)::int AS failed, count(*)::int AS open, min(ends_at) AS "freedAt"
  FROM session.attempts WHERE name = ANY($1) AND ends_at > $2 GROUP BY name`;

/** Limits failed and unfinished logins across replicas. Attempts in flight count too, so guessing in parallel gains nothing. */
@Injectable()
export class Attempts {
  constructor(
    private readonly db: Database,
    private readonly settings: Settings,
  ) {}

  /** Runs `attempt` if the limits allow. It counts if it calls `count`, which gives an id for `forgive`. */
  async limited<T>(
    fault: Fault,
    { agentId, ...suspects }: Suspects,
    attempt: (count: () => string) => Promise<T>,
  ): Promise<T> {
    const { failedLogins, failedLoginsPerAddress } = this.settings.limits;
    const limits = new Map(
      Object.entries(suspects)
        .filter(([, value]) => value)
        .map(([kind, value]) => [
          hashToken(`${fault} ${agentId} ${kind} ${value}`),
          { kind, limit: kind === 'address' ? failedLoginsPerAddress : failedLogins },
        ]),
    );
    const id = randomUUID();
    const giveUpAt = Date.now() + TURN_MS;
    while (!(await this.begin(id, fault, limits))) {
      if (Date.now() > giveUpAt) throw new Problem('rate_limited', because('login.too_many_at_once'));
      await setTimeout(50);
    }
    const outcome = { counts: false };
    try {
      return await attempt(() => {
        outcome.counts = true;
        return id;
      });
    } finally {
      if (outcome.counts)
        await this.db.rows('UPDATE session.attempts SET failed = true, ends_at = $2 WHERE id = $1', [
          id,
          new Date(Date.now() + WINDOW_MS),
        ]);
      else await this.forgive(id);
    }
  }

  async forgive(id: string): Promise<void> {
    await this.db.rows('DELETE FROM session.attempts WHERE id = $1', [id]);
  }

  /** False while attempts in flight could still use up a limit. */
  private begin(
    id: string,
    fault: Fault,
    limits: Map<string, { kind: string; limit: number }>,
  ): Promise<boolean> {
    const names = [...limits.keys()].sort();
    return this.db.manager.transaction(async (tx) => {
      await tx.query('SELECT pg_advisory_xact_lock(hashtextextended(name, 0)) FROM unnest($1::text[]) name', [
        names,
      ]);
      let isFree = true;
      for (const { name, failed, open, freedAt } of await tx.query<Tally[]>(TALLY, [names, new Date()])) {
        const { kind, limit } = limits.get(name) as { kind: string; limit: number };
        const minutes = Math.ceil((freedAt.getTime() - Date.now()) / 60_000);
        if (failed >= limit)
          throw new Problem(
            'rate_limited',
            because('login.too_many_attempts', { limit, outcome: fault, per: kind, minutes }),
          );
        isFree &&= open < limit;
      }
      const endsAt = new Date(Date.now() + this.settings.limits.maxTimeoutMs + TURN_MS);
      if (isFree)
        await tx.query('INSERT INTO session.attempts SELECT $1, unnest($2::text[]), false, $3', [
          id,
          names,
          endsAt,
        ]);
      return isFree;
    });
  }
}
