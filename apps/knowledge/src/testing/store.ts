import { Database, type DatabaseServer, openEmbedded } from '@wakil/database';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { knowledgeService } from '../index';

/** The service's schema in a database of its own. Call it outside any test. */
export function useStore() {
  const folder = mkdtempSync(join(tmpdir(), 'wakil-store-'));
  let server: DatabaseServer;
  const store = {
    db: undefined as unknown as Database,
    /** The first column of a query. */
    values: async (sql: string) => (await store.db.rows(sql)).map((row) => Object.values(row)[0]),
    async until(sql: string, expected: unknown[]): Promise<void> {
      const deadline = Date.now() + 30_000;
      while (`${await store.values(sql)}` !== `${expected}` && Date.now() < deadline) await setTimeout(25);
      expect(await store.values(sql)).toEqual(expected);
    },
  };
  beforeAll(async () => {
    server = await openEmbedded(join(folder, 'db'));
    const { entities, migrations } = knowledgeService;
    store.db = await Database.open(server, { schema: 'knowledge', entities, migrations });
  });
  afterAll(async () => {
    await server.close();
    rmSync(folder, { recursive: true });
  });
  return store;
}
