import { Database, type DatabaseServer } from '@wakil/database';
import { openEmptyDatabase } from '@wakil/database/testing';
import { setTimeout } from 'node:timers/promises';
import { knowledgeService } from '../index';

/** The service's schema in a database of its own. Call it outside any test. */
export function useStore() {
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
    server = await openEmptyDatabase();
    const { entities, migrations } = knowledgeService;
    store.db = await Database.open(server, { schema: 'knowledge', entities, migrations });
  });
  afterAll(() => server.close());
  return store;
}
