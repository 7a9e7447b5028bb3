import { Database, migration } from '@wakil/database';
import { openEmptyDatabase } from '@wakil/database/testing';
import { newId, Sealer } from '@wakil/sealing';
import { migrations } from './migrations';
import { VisitRow } from './visit.entity';
import { recordLeaving, takeVisits, visitOwner } from './visits';

const sealer = new Sealer('k'.repeat(32));
const replica = migration(
  'Replica',
  '2027-01-01',
  'CREATE TABLE session.replica (kind text, key text, value text)',
);
const [ANA_LEFT, BEN_LEFT] = ['2027-01-01T10:00:00.000Z', '2027-01-03T10:00:00.000Z'];
let server, db: Database;

beforeAll(async () => {
  server = await openEmptyDatabase();
  db = await Database.open(server, {
    schema: 'session',
    entities: [VisitRow],
    migrations: [replica, ...migrations],
  });
});
afterAll(() => server.close());

/** A session as format 2 stored it: Ana has left, and Ben is in it. */
async function upgraded() {
  const id = newId();
  for (const account of ['ana', 'ben'])
    await db.rows(`INSERT INTO session.visits VALUES (gen_random_uuid(), $1, 'bank', decode($2, 'base64'))`, [
      id,
      sealer.seal({ account }, visitOwner(id)),
    ]);
  const session: any = { id, agentId: 'bank', state: { account: 'ben', vacatedAt: ANA_LEFT } };
  return {
    benLeaves: (until?: string) => recordLeaving(db.manager, sealer, session, until),
    staysOf: (name: string, present?: string) => takeVisits(db.manager, sealer, id, new Set([name]), present),
  };
}

describe('of two visitors from before the upgrade', () => {
  it("the first one's stays end where the present one began", async () => {
    expect(await (await upgraded()).staysOf('ana', ANA_LEFT)).toEqual([{ until: ANA_LEFT }]);
  });

  it.each([undefined, BEN_LEFT])('the second has only his own, up to %s', async (until) => {
    const { benLeaves, staysOf } = await upgraded();
    await benLeaves(until);
    expect(await staysOf('ben', until)).toEqual([{ from: ANA_LEFT, until }]);
    expect(await staysOf('ana', until)).toEqual([{ until: ANA_LEFT }]);
  });
});
