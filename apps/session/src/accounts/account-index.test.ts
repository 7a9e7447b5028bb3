import { Database } from '@wakil/database';
import { openEmptyDatabase } from '@wakil/database/testing';
import { newId, Sealer } from '@wakil/sealing';
import { sessionService } from '../index';
import { STATE_OWNER } from '../storage/session.entity';
import { visitOwner } from '../storage/visits';
import { AccountIndex } from './account-index';
import { AccountsController } from './accounts.controller';
import { namesOfAccount } from './names';

const [OLD, NEW] = ['old', 'new'].map((name) => name.repeat(11));
const sealer = new Sealer(OLD);
const LEFT = '2027-01-01T10:00:00.000Z';
let server, db: Database;

beforeAll(async () => {
  server = await openEmptyDatabase();
  db = await Database.open(server, { ...sessionService, schema: 'session' });
});
afterAll(() => server.close());

const staysOf = (account: string, keys = sealer) =>
  new AccountsController(db, new AccountIndex(db, keys)).stays({ account });

/** A session as a release left it, with visits that do not know their stays. */
async function released(visitors: string[], present?: string): Promise<string> {
  const id = newId();
  const state = { logouts: 1, vacatedAt: LEFT, account: present && namesOfAccount(present)[0] };
  await db.rows(
    `INSERT INTO session.sessions (id, agent_id, agent_since, token_hash, created_at, state, needs_visit)
     VALUES ($1, 'bank', 1, $2, now(), decode($3, 'base64'), true)`,
    [id, id, sealer.seal(state, STATE_OWNER + id)],
  );
  for (const [account] of visitors.map(namesOfAccount))
    await db.rows(`INSERT INTO session.visits VALUES (gen_random_uuid(), $1, 'bank', decode($2, 'base64'))`, [
      id,
      sealer.seal({ account }, visitOwner(id)),
    ]);
  return id;
}

it('tells apart a visitor who had left before the upgrade from the one who is there', async () => {
  const sessionId = await released(['ana', 'ben'], 'ben');
  expect(await staysOf('ana')).toEqual([{ sessionId, until: LEFT }]);
  expect(await staysOf('ben')).toEqual([{ sessionId, from: LEFT }]);
});

it('finds a visitor who logged in before there were visits', async () => {
  const sessionId = await released([], 'cai');
  expect(await staysOf('cai')).toEqual([{ sessionId, from: LEFT }]);
});

it("gives neither of two who had left the other's stay, though an erasure finds the session", async () => {
  const sessionId = await released(['dewi', 'eko']);
  expect(await staysOf('dewi')).toEqual([]);
  expect(await new AccountIndex(db, sealer).visitsOf(namesOfAccount('dewi'), 'bank')).toMatchObject([
    { sessionId },
  ]);
});

it('finds a visit by its digest, also under a new master key', async () => {
  const sessionId = await released(['fumi']);
  const index = new AccountIndex(db, sealer);
  while (!(await index['step']()));
  expect(await db.rows('SELECT id FROM session.visits WHERE digest IS NULL')).toEqual([]);
  for (const reseal of sessionService.resealers)
    await reseal({ db, sealer: new Sealer(NEW, [OLD]) } as any, sealer.keyId);
  expect(await staysOf('fumi', new Sealer(NEW))).toEqual([{ sessionId, until: LEFT }]);
});
