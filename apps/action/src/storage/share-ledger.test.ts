import { Database } from '@wakil/database';
import { openEmptyDatabase } from '@wakil/database/testing';
import { newId, Sealer } from '@wakil/sealing';
import { readSettings } from '@wakil/settings';
import fc from 'fast-check';
import { Erasures } from '../erasure/erasures';
import { ErasureRow } from '../erasure/erasure.entity';
import { migrations } from './migrations';
import { ShareLedger } from './share-ledger';
import { trims } from './trims';

const HOUR = 3_600_000;
const LIMITS = [
  { perMs: HOUR, atMost: 900 },
  { perMs: 24 * HOUR, atMost: 1500 },
];
let server, db, ledger;

beforeAll(async () => {
  server = await openEmptyDatabase();
  db = await Database.open(server, { schema: 'action', entities: [ErasureRow], migrations });
  ledger = new ShareLedger(db, undefined, new Sealer('k'.repeat(32)));
});
afterAll(() => server.close());

const claimOf = (key: string, amount: number, sessionId?: string) => ({
  runId: newId(),
  sessionId,
  stay: '',
  shares: LIMITS.map(({ perMs, atMost }) => ({
    key,
    perMs,
    amount: String(amount),
    atMost: String(atMost),
    refusal: { message: '', decision: { values: {} } },
  })),
});

/** Gives what had been used, for each claim that was refused. */
const take = (claims) =>
  db.manager.transaction(async (tx) => {
    const refusals = await ledger.lock(tx, claims);
    await ledger.replace(
      tx,
      claims.filter((_, index) => !refusals[index]),
    );
    return refusals.map((refusal) => refusal?.decision.values['(used so far)']);
  });

const ones = (key: string, count: number, sessionId?: string) =>
  Array.from({ length: count }, () => claimOf(key, 1, sessionId));

const ceilingsOf = async (key: string) =>
  (await db.rows('SELECT amount::int FROM action.ceilings WHERE key = $1', [key])).map(
    ({ amount }) => amount,
  );

it('keeps a ceiling for a busy limit alone, and drops it when a visitor in it is erased', async () => {
  const sessionId = newId();
  await take([...ones('quiet', 5), ...ones('busy', 300), ...ones('busy', 1, sessionId)]);
  for (const amount of [10, 20]) await take([claimOf('quiet', amount), claimOf('busy', amount)]);
  expect([await ceilingsOf('quiet'), await ceilingsOf('busy')]).toEqual([[], [331, 331]]);
  await new Erasures(db.manager.getRepository(ErasureRow), ledger).erase([{ sessionId }] as any);
  expect(await ceilingsOf('busy')).toEqual([]);
  expect(await take([claimOf('busy', 571), claimOf('busy', 570)])).toEqual([330, undefined]);
});

it('trims a ceiling a day after its sum', async () => {
  for (const count of [200, 1]) await take([...ones('old', count), ...ones('new', count)]);
  await db.rows(`UPDATE action.ceilings SET summed_at = now() - interval '25 hours' WHERE key = 'old'`);
  const { where, values } = trims(readSettings({})).find(({ table }) => table === 'ceilings');
  await db.rows(`DELETE FROM action.ceilings WHERE ${where}`, values);
  expect([await ceilingsOf('old'), await ceilingsOf('new')]).toEqual([[], [201, 201]]);
});

it('judges as the exact sums do, while shares are taken, given back and grow old', async () => {
  const step = fc.record({
    amounts: fc.array(fc.nat(250), { minLength: 1, maxLength: 4 }),
    givenBack: fc.nat(3),
    // No sum of these comes near a period's end, so the test's own time does not count.
    minutes: fc.constantFrom(0, 0, 0, 22.1, 701.3),
  });
  const seen = { refused: 0, admittedPastCeiling: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 12, maxLength: 12 }), async (steps) => {
      const key = newId();
      const first = ones(key, 250);
      await take(first);
      let held = first.map(({ runId }) => ({ runId, amount: 1, age: 0 }));
      const usedIn = (perMs) => held.reduce((sum, { amount, age }) => sum + (age < perMs ? amount : 0), 0);
      for (const { amounts, givenBack, minutes } of steps) {
        const claims = amounts.map((amount) => claimOf(key, amount));
        const highest = Math.max(...(await ceilingsOf(key)));
        const expected = claims.map(({ runId }, index) => {
          const amount = amounts[index];
          const full = LIMITS.find(({ perMs, atMost }) => usedIn(perMs) + amount > atMost);
          if (full) seen.refused++;
          else if (highest + amount > 1500) seen.admittedPastCeiling++;
          if (!full) held.push({ runId, amount, age: 0 });
          return full && usedIn(full.perMs);
        });
        expect(await take(claims)).toEqual(expected);

        await take(held.splice(held.length - givenBack).map(({ runId }) => ({ runId, shares: [] })));
        await db.rows(
          `UPDATE action.shares SET counted_at = counted_at - $2 * interval '1 minute' WHERE key = $1`,
          [key, minutes],
        );
        held = held.map((share) => ({ ...share, age: share.age + minutes * 60_000 }));
      }
    }),
    { seed: 7, numRuns: 8 },
  );
  expect(Math.min(seen.refused, seen.admittedPastCeiling)).toBeGreaterThan(0);
});
