import { Injectable } from '@nestjs/common';
import { Batcher } from '@wakil/background';
import { stayOf } from '@wakil/contracts';
import { Database } from '@wakil/database';
import type { Refusal, Share } from '@wakil/rules';
import { Sealer } from '@wakil/sealing';
import { Digester, Replica } from '@wakil/service';
import type { EntityManager } from 'typeorm';
import { type Claim, periodsOf, refusalsOf, type Usage } from '../steps/limit-room';
import type { RunRecord } from '../steps/run-record';

/** A run's shares, ready to store. */
export interface StoredClaim extends Claim {
  /** Now, unless given. */
  countedAt?: Date;
  sessionId?: string;
  stay: string;
}

const MAX_CLAIMS = 500;
/** From this many shares in a period, adding them up costs more than keeping a ceiling. */
const MANY_SHARES = 200;
const PERIOD = `"perMs" * interval '1 millisecond'`;

/** SQL: the number of the lock on the count or sum in the column `key`. */
export const LOCK_OF_KEY = 'hashtextextended(key, 0)';

// In one order, so that two transactions cannot each hold a lock that the other waits for.
const LOCK = `SELECT pg_advisory_xact_lock(${LOCK_OF_KEY}) FROM (SELECT DISTINCT unnest($1::text[]) AS key ORDER BY 1) keys`;

// The database's clock is the one that all replicas share. With $3, a period that has a ceiling is not added up.
const USAGE = `
  SELECT period.key, "perMs", coalesce(ceiling.amount, used)::text AS used, held, count::int, ceiling.key IS NOT NULL AS "isCeiling"
  FROM json_to_recordset($1) AS period (key text, "perMs" float8)
    LEFT JOIN action.ceilings ceiling ON $3 AND ceiling.key = period.key AND per_ms = "perMs", LATERAL (
    SELECT coalesce(sum(amount), 0) AS used, json_object_agg(run_id, amount::text) FILTER (WHERE run_id = ANY($2)) AS held, count(*)
    FROM action.shares WHERE ceiling.key IS NULL AND key = period.key AND counted_at > statement_timestamp() - ${PERIOD}) shares`;

const SET_CEILINGS = `
  INSERT INTO action.ceilings (key, per_ms, amount, summed_at)
  SELECT key, "perMs", used, now() FROM json_to_recordset($1) AS usage (key text, "perMs" float8, used numeric)
  ON CONFLICT (key, per_ms) DO UPDATE SET (amount, summed_at) = (excluded.amount, excluded.summed_at)`;

const TAKE = `
  WITH taken AS (
    INSERT INTO action.shares (run_id, key, amount, counted_at, kept_until, session_id, stay)
    SELECT "runId", key, max(amount), at, at + max(${PERIOD}), "sessionId", stay
    FROM json_to_recordset($1) AS share (
        "runId" uuid, "countedAt" timestamptz, "sessionId" uuid, stay text, key text, amount numeric, "perMs" float8),
      coalesce("countedAt", statement_timestamp()) AS at
    GROUP BY "runId", key, at, "sessionId", stay RETURNING key, amount)
  UPDATE action.ceilings SET amount = ceilings.amount + more
  FROM (SELECT key, sum(amount) AS more FROM taken GROUP BY key) added WHERE ceilings.key = added.key`;

interface StoredUsage extends Usage {
  /** Of the shares that were added up. */
  count: number;
  isCeiling: boolean;
}

/** What runs have added to their actions' limits. It is written only together with the runs. */
@Injectable()
export class ShareLedger {
  private readonly digester: Digester;
  private readonly looks = new Batcher<Claim & { refusal?: Refusal }>(
    async (claims) => {
      const { refusals } = await this.judge(this.db.manager, claims, false);
      claims.forEach((claim, index) => (claim.refusal = refusals[index]));
    },
    { maxWeight: MAX_CLAIMS, weigh: () => 1 },
  );

  constructor(
    private readonly db: Database,
    private readonly replica: Replica,
    sealer: Sealer,
  ) {
    this.digester = new Digester(db, sealer);
  }

  /** Call it outside any transaction. */
  async claimOf({ data, dueAt }: RunRecord, shares: Share[]): Promise<StoredClaim> {
    const { id: runId, agentId, actionId, sessionId } = data;
    const digestOf = await this.digester.load();
    const since = this.replica.find(agentId)?.since;
    return {
      runId,
      shares: shares.map((share) => ({
        ...share,
        key: digestOf(JSON.stringify([agentId, since, actionId, share.group])),
      })),
      countedAt: data.waitingFor === 'approval' ? dueAt : undefined,
      sessionId,
      stay: stayOf(data),
    };
  }

  /** As things stand. It holds no room. */
  async refusalFor(run: RunRecord, shares: Share[]): Promise<Refusal | undefined> {
    const look: Claim & { refusal?: Refusal } = await this.claimOf(run, shares);
    await this.looks.add(look);
    return look.refusal;
  }

  /** Keeps other runs from these limits until the transaction ends, and says which of the claims, in turn, have no room. */
  async lock(tx: EntityManager, claims: Claim[]): Promise<(Refusal | undefined)[]> {
    const keys = periodsOf(claims).map(({ key }) => key);
    if (!keys.length) return [];
    await tx.query(LOCK, [keys]);
    const { refusals, usages } = await this.judge(tx, claims, true);
    const busy = usages.filter(({ count }) => count >= MANY_SHARES);
    if (busy.length) await tx.query(SET_CEILINGS, [JSON.stringify(busy)]);
    return refusals;
  }

  /** After `lock`. */
  async replace(tx: EntityManager, claims: StoredClaim[]): Promise<void> {
    if (!claims.length) return;
    await tx.query('DELETE FROM action.shares WHERE run_id = ANY($1)', [claims.map(({ runId }) => runId)]);
    const rows = claims.flatMap(({ shares, ...claim }) =>
      shares.map(({ key, amount, perMs }) => ({ ...claim, key, amount, perMs })),
    );
    if (rows.length) await tx.query(TAKE, [JSON.stringify(rows)]);
  }

  async dropCeilings(keys: string[]): Promise<void> {
    if (!keys.length) return;
    await this.db.manager.transaction(async (tx) => {
      await tx.query(LOCK, [keys]);
      await tx.query('DELETE FROM action.ceilings WHERE key = ANY($1)', [keys]);
    });
  }

  /** A ceiling can only show that there is room. A refusal always rests on the exact sums. */
  private async judge(
    manager: EntityManager,
    claims: Claim[],
    inTurn: boolean,
    byCeilings = true,
  ): Promise<{ refusals: (Refusal | undefined)[]; usages: StoredUsage[] }> {
    const values = [JSON.stringify(periodsOf(claims)), claims.map(({ runId }) => runId), byCeilings];
    const usages = await manager.query<StoredUsage[]>(USAGE, values);
    const refusals = refusalsOf(claims, usages, inTurn);
    const isInDoubt = refusals.some(Boolean) && usages.some(({ isCeiling }) => isCeiling);
    return isInDoubt ? this.judge(manager, claims, inTurn, false) : { refusals, usages };
  }
}
