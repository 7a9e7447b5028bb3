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
const PERIOD = `"perMs" * interval '1 millisecond'`;

// In one order, so that two transactions cannot each hold a lock that the other waits for.
const LOCK = `SELECT pg_advisory_xact_lock(hashtextextended(key, 0)) FROM (SELECT DISTINCT unnest($1::text[]) AS key ORDER BY 1) keys`;

// The database's clock is the one that all replicas share.
const USAGE = `
  SELECT key, "perMs", used::text, held FROM json_to_recordset($1) AS period (key text, "perMs" float8), LATERAL (
    SELECT coalesce(sum(amount), 0) AS used, json_object_agg(run_id, amount::text) FILTER (WHERE run_id = ANY($2)) AS held
    FROM action.shares WHERE key = period.key AND counted_at > statement_timestamp() - ${PERIOD}) shares`;

const TAKE = `
  INSERT INTO action.shares (run_id, key, amount, counted_at, kept_until, session_id, stay)
  SELECT "runId", key, max(amount), at, at + max(${PERIOD}), "sessionId", stay
  FROM json_to_recordset($1) AS share (
      "runId" uuid, "countedAt" timestamptz, "sessionId" uuid, stay text, key text, amount numeric, "perMs" float8),
    coalesce("countedAt", statement_timestamp()) AS at
  GROUP BY "runId", key, at, "sessionId", stay`;

/** What runs have added to their actions' limits. It is written only together with the runs. */
@Injectable()
export class ShareLedger {
  private readonly digester: Digester;
  private readonly looks = new Batcher<Claim & { refusal?: Refusal }>(
    async (claims) => {
      const refusals = refusalsOf(claims, await this.usageOf(this.db.manager, claims), false);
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
    return refusalsOf(claims, await this.usageOf(tx, claims), true);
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

  private usageOf(manager: EntityManager, claims: Claim[]): Promise<Usage[]> {
    return manager.query(USAGE, [JSON.stringify(periodsOf(claims)), claims.map(({ runId }) => runId)]);
  }
}
