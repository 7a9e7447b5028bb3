import { type Standalone, startStandalone } from '@wakil/cluster';
import { personalOwner } from '@wakil/contracts';
import { openEmbedded } from '@wakil/database';
import { Sealer } from '@wakil/sealing';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '../clients/client';
import { prepareDataFolder } from './data-folder';

type RowsOf = (sql: string, values?: unknown[]) => Promise<any[]>;

/** A standalone server for one file's tests, whose replies, output, files and tables can be searched. Call it outside any test. */
export function useOwnServer(settings: Record<string, string>) {
  const { E2E_ADMIN_KEY, E2E_MASTER_KEY } = process.env;
  const dataDir = mkdtempSync(join(tmpdir(), 'wakil-'));
  const replies: string[] = [];
  let server: Standalone;

  class Recorded extends Client {
    async call(...given: Parameters<Client['call']>) {
      const reply = await super.call(...given);
      replies.push(JSON.stringify([...reply.headers]) + reply.text);
      return reply;
    }
  }

  async function start(port = '0') {
    const env = {
      WAKIL_DATA_DIR: dataDir,
      WAKIL_PORT: port,
      WAKIL_ADMIN_KEY: E2E_ADMIN_KEY,
      WAKIL_MASTER_KEY: E2E_MASTER_KEY,
      DATABASE_URL: '',
      KAFKA_BROKERS: '',
    };
    server = await startStandalone({ env: { ...env, ...settings } });
  }

  /** Once the server has stopped. */
  async function inDatabase<T>(use: (rowsOf: RowsOf) => Promise<T>): Promise<T> {
    const database = await openEmbedded(join(dataDir, 'database'));
    try {
      return await use(async (sql, values) => (await database.pool.query(sql, values)).rows);
    } finally {
      await database.close();
    }
  }

  beforeAll(() => prepareDataFolder(dataDir));
  beforeAll(() => start());
  afterAll(async () => {
    await server.stop();
    rmSync(dataDir, { recursive: true });
  });

  return {
    get url() {
      return server.url;
    },
    output: () => server.output(),
    stop: () => server.stop(),
    start,
    inDatabase,
    replies,
    Recorded,
    filesWith: (leaks: (content: Buffer) => unknown[]) =>
      readdirSync(dataDir, { recursive: true, encoding: 'utf8' })
        .map((file) => join(dataDir, file))
        .filter((file) => statSync(file).isFile() && leaks(readFileSync(file)).length),
  };
}

/** All that each table holds as one text, with the personal parts of runs and events opened. */
export async function tableContents(rowsOf: RowsOf): Promise<Record<string, string>> {
  const sealer = new Sealer(process.env.E2E_MASTER_KEY!);
  const tables = await rowsOf(`SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables
    WHERE schemaname NOT IN ('pg_catalog', 'information_schema')`);
  const contents: Record<string, string> = {};
  for (const { name } of tables)
    contents[name] = (await rowsOf(`SELECT * FROM ${name}`))
      .flatMap((row) => [
        ...Object.values(row),
        row.personal && sealer.open(row.personal, personalOwner(row.subject ?? row.id)),
      ])
      .map((value) => (Buffer.isBuffer(value) ? value.toString() : JSON.stringify(value)))
      .join();
  return contents;
}
