import { Injectable } from '@nestjs/common';
import { stayOf } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { readNumber } from '@wakil/json';
import type { Refusal, Share } from '@wakil/rules';
import { Sealer } from '@wakil/sealing';
import { Digester, Replica } from '@wakil/service';
import type { EntityManager } from 'typeorm';
import type { RunRecord } from '../steps/run-record';

export type KeyedShare = Share & { key: string };

const GIVEN = `json_to_recordset($2) AS share (place int, key text, amount numeric, "atMost" numeric, "perMs" float8)`;
const PERIOD = `"perMs" * interval '1 millisecond'`;

// In one order, so that two runs cannot each hold a lock that the other waits for.
const LOCK = `SELECT pg_advisory_xact_lock(hashtextextended(key, 0)) FROM (SELECT DISTINCT unnest($1::text[]) AS key ORDER BY 1) keys`;

// The database's clock is the one that all replicas share.
const FIRST_OVER = `
  SELECT place, used::text FROM ${GIVEN}, LATERAL (
    SELECT coalesce(sum(amount), 0) AS used FROM action.shares
    WHERE key = share.key AND counted_at > statement_timestamp() - ${PERIOD} AND run_id <> $1) others
  WHERE used + amount > "atMost" ORDER BY place LIMIT 1`;

const TAKE = `
  INSERT INTO action.shares (run_id, key, amount, counted_at, kept_until, session_id, stay)
  SELECT $1, key, max(amount), at, at + max(${PERIOD}), $4, $5
  FROM ${GIVEN}, coalesce($3::timestamptz, statement_timestamp()) AS at GROUP BY key, at`;

const asJson = (shares: KeyedShare[]) =>
  JSON.stringify(
    shares.map(({ key, amount, atMost, perMs }, place) => ({ place, key, amount, atMost, perMs })),
  );

/** What runs have added to their actions' limits. It is written only together with the run. */
@Injectable()
export class ShareLedger {
  private readonly digester: Digester;

  constructor(
    private readonly db: Database,
    private readonly replica: Replica,
    sealer: Sealer,
  ) {
    this.digester = new Digester(db, sealer);
  }

  /** Call it outside any transaction. */
  async keyed({ data: { agentId, actionId } }: RunRecord, shares: Share[]): Promise<KeyedShare[]> {
    const digestOf = await this.digester.load();
    const since = this.replica.find(agentId)?.since;
    return shares.map((share) => ({
      ...share,
      key: digestOf(JSON.stringify([agentId, since, actionId, share.group])),
    }));
  }

  /** As things stand. It holds no room. */
  async refusalFor(run: RunRecord, shares: Share[]): Promise<Refusal | undefined> {
    return this.firstOver(this.db.manager, run, await this.keyed(run, shares));
  }

  /** Keeps other runs from these limits until the transaction ends, and says if there is no room. */
  async lock(tx: EntityManager, run: RunRecord, shares: KeyedShare[]): Promise<Refusal | undefined> {
    if (!shares.length) return undefined;
    await tx.query(LOCK, [shares.map(({ key }) => key)]);
    return this.firstOver(tx, run, shares);
  }

  /** After `lock`. */
  async replace(tx: EntityManager, { data, dueAt }: RunRecord, shares: KeyedShare[]): Promise<void> {
    await tx.query('DELETE FROM action.shares WHERE run_id = $1', [data.id]);
    const countedAt = data.waitingFor === 'approval' ? dueAt : null;
    if (shares.length)
      await tx.query(TAKE, [data.id, asJson(shares), countedAt, data.sessionId, stayOf(data)]);
  }

  private async firstOver(
    manager: EntityManager,
    { data }: RunRecord,
    shares: KeyedShare[],
  ): Promise<Refusal | undefined> {
    const [over] = await manager.query<{ place: number; used: string }[]>(FIRST_OVER, [
      data.id,
      asJson(shares),
    ]);
    if (!over) return undefined;
    const { message, decision } = (shares[over.place] as KeyedShare).refusal;
    return {
      message,
      decision: { ...decision, values: { ...decision.values, '(used so far)': readNumber(over.used) } },
    };
  }
}
