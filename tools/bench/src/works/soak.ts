import pg from 'pg';
import type { Bench } from '../measuring/bench';
import type { Wakil } from './wakil';

const MINUTES = 10;

const SIZES = `
  SELECT round(pg_total_relation_size('action.outbox') / 1e6) AS "outbox MB", sum(n_dead_tup) AS "dead rows"
  FROM pg_stat_all_tables WHERE schemaname IN ('action', 'audit')`;

/** Runs and the log grow with the load. The outbox, dead rows and memory must not. */
export async function soak(bench: Bench, wakil: Wakil, databaseUrl: string): Promise<void> {
  const database = new pg.Pool({ connectionString: databaseUrl });
  for (let minute = 1; minute <= MINUTES; minute++) {
    await bench.measure(`minute ${minute}, 32`, wakil.publicRun, 32, wakil, 60);
    console.log(JSON.stringify((await database.query(SIZES)).rows[0]));
  }
  await database.end();
}
