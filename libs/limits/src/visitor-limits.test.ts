import { Database } from '@wakil/database';
import { openEmptyDatabase } from '@wakil/database/testing';
import { readSettings } from '@wakil/settings';
import { ratesMigration } from './rates-table';
import { VisitorLimits } from './visitor-limits';

let server, replicas: VisitorLimits[];

beforeAll(async () => {
  server = await openEmptyDatabase();
  const db = await Database.open(server, {
    schema: 'shop',
    entities: [],
    migrations: [ratesMigration('shop')],
  });
  const settings = readSettings({ WAKIL_MAX_REQUESTS_PER_MINUTE: '100', WAKIL_SESSIONS_PER_ADDRESS: '2' });
  replicas = [new VisitorLimits(db, settings), new VisitorLimits(db, settings)];
});
afterAll(() => server.close());

/** How many of 150 requests at once are let in, by two replicas. */
async function admitted(id: string, address?: string): Promise<number> {
  const visitor = { kind: 'visitor', id, agentId: 'shop', agentSince: 1, address } as const;
  const tries = Array.from({ length: 150 }, (_, n) => replicas[n % 2].admitRequest(visitor));
  return (await Promise.allSettled(tries)).filter(({ status }) => status === 'fulfilled').length;
}

it('holds a session to its limit, over replicas and under a race', async () => {
  expect(await admitted('one')).toBe(100);
  expect(await admitted('one')).toBe(0);
});

it('holds all the sessions of an address to theirs, and no other address', async () => {
  const shared = [await admitted('a', 'here'), await admitted('b', 'here'), await admitted('c', 'here')];
  expect(shared.reduce((sum, count) => sum + count)).toBe(200);
  expect(await admitted('d', 'there')).toBe(100);
});

it('leaves other replicas the rest after a burst on one', async () => {
  const visitor = { kind: 'visitor', id: 'burst', agentId: 'shop', agentSince: 1 } as const;
  const burst = (replica: VisitorLimits, length: number) =>
    Promise.all(Array.from({ length }, () => replica.admitRequest(visitor)));
  await burst(replicas[0], 40);
  expect(await burst(replicas[1], 55)).toHaveLength(55);
});
