import { Database, openEmbedded } from '@wakil/database';
import { readSettings } from '@wakil/settings';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { LoginAttempts } from './login-attempts';
import { ratesMigration } from './rates-table';

const folder = mkdtempSync(join(tmpdir(), 'wakil-attempts-'));
let server, replicas;

beforeAll(async () => {
  server = await openEmbedded(join(folder, 'database'));
  const db = await Database.open(server, {
    schema: 'shop',
    entities: [],
    migrations: [ratesMigration('shop')],
  });
  replicas = [1, 2].map(() => new LoginAttempts(db, readSettings({})));
});
afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});
afterEach(() => jest.restoreAllMocks());

const attemptOn = (account) => ({ outcome: 'failed', scope: 'shop', account });
const guess = (account, replica = 0) => replicas[replica].limit(attemptOn(account), async (count) => count());
const logIn = (account, replica = 0) => replicas[replica].limit(attemptOn(account), () => setImmediate('in'));
const atOnce = (times, work) => Promise.allSettled(Array.from({ length: times }, (_, n) => work(n % 2)));
const passed = (results) => results.filter(({ status }) => status === 'fulfilled').length;

it('lets exactly five of many guesses at once through, over all replicas', async () => {
  expect(passed(await atOnce(30, (replica) => guess('ana', replica)))).toBe(5);
  await expect(logIn('ana')).rejects.toThrow('The limit is 5 failed logins in 15 minutes for one account');
  expect(await logIn('ben')).toBe('in');
});

it('lets any number of right logins through, a few at a time, and counts none', async () => {
  expect(passed(await atOnce(20, (replica) => logIn('citra', replica)))).toBe(20);
  expect(passed(await atOnce(6, () => guess('citra')))).toBe(5);
});

it('takes back an attempt that is forgiven, but only once', async () => {
  const first = await guess('dewi');
  await atOnce(4, () => guess('dewi'));
  await atOnce(2, (replica) => replicas[replica].forgive(first));
  expect(passed(await atOnce(2, () => guess('dewi')))).toBe(1);
});

it("starts again after 15 minutes, and gives nothing back for the last window's attempts", async () => {
  const first = await guess('eko');
  await atOnce(4, () => guess('eko'));
  const now = Date.now;
  jest.spyOn(Date, 'now').mockImplementation(() => now() + 15 * 60_000);
  await replicas[0].forgive(first);
  expect(passed(await atOnce(7, () => guess('eko')))).toBe(5);
});

it('does not count a refused attempt against its other names', async () => {
  const from = (account) => ({ ...attemptOn(account), session: 'one' });
  await atOnce(5, () => guess('fajar'));
  expect(passed(await atOnce(5, () => replicas[0].limit(from('fajar'), async (count) => count())))).toBe(0);
  expect(passed(await atOnce(5, () => replicas[0].limit(from('gita'), async (count) => count())))).toBe(5);
});
