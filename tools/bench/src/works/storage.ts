// What a run takes on the disk.
import { openPostgres } from '@wakil/database';
import type { Bench } from '../measuring/bench';
import { type Call, load } from '../measuring/load';
import { STANDALONE, startWakil } from './wakil';

const RUNS = 20_000;

// An outbox is used again and again, and does not grow with the runs.
const BYTES = `
  SELECT sum(pg_total_relation_size(oid))::float8 AS bytes FROM pg_class
  WHERE relkind = 'r' AND relname <> 'outbox' AND relnamespace::regnamespace::text NOT IN ('pg_catalog', 'information_schema')`;

/** How much all of Wakil's tables and indexes grow by for each run, in a new database. */
export async function storage(bench: Bench): Promise<void> {
  const url = await bench.createDatabase('storage');
  const [wakil, server] = [
    await startWakil(bench, STANDALONE, { DATABASE_URL: url }),
    await openPostgres(url),
  ];
  const size = async () => (await server.pool.query<{ bytes: number }>(BYTES)).rows[0]?.bytes ?? NaN;
  async function bytesFor(name: string, call: Call, entries: number): Promise<number> {
    const [before, logged] = [await size(), await wakil.logFromNow()];
    await load(call, 32, (calls) => calls < RUNS);
    await logged(RUNS * entries);
    const bytes = ((await size()) - before) / RUNS;
    console.log(`${name} takes ${bytes.toFixed(0)} bytes of database`);
    return bytes;
  }
  bench.ratios.set('kB', (await bytesFor('A public run', wakil.publicRun, 1)) / 1000);
  await bytesFor('A private run', await wakil.privateRun(), 1);
  await bytesFor('A run with an Idempotency-Key', wakil.keyedRun, 2);
  await server.close();
  await wakil.stop();
}
