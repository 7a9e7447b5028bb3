import { Database } from '@wakil/database';
import { openEmptyDatabase } from '@wakil/database/testing';
import { because } from '@wakil/phrases';
import { readSettings } from '@wakil/settings';
import { setImmediate } from 'node:timers/promises';
import { AttemptRow } from './attempt.entity';
import { LoginAttempts } from './login-attempts';

let server, replicas;

beforeAll(async () => {
  server = await openEmptyDatabase();
  const db = await Database.open(server, {
    schema: 'shop',
    entities: [AttemptRow],
    migrations: [],
  });
  await db.manager.dataSource.synchronize();
  replicas = [1, 2].map(() => new LoginAttempts(db, readSettings({})));
});
afterAll(() => server.close());
afterEach(() => jest.useRealTimers());

const refusal = (used) => because('login.too_many_attempts', { ...used, outcome: 'failed' });
const attemptOn = (account, session?) => ({ scope: 'shop', against: { account, session }, refusal });
const skip = (ms) =>
  jest.useFakeTimers({
    now: Date.now() + ms,
    advanceTimers: true,
    doNotFake: ['setImmediate', 'nextTick', 'queueMicrotask'],
  });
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

it('counts each failure for 15 minutes from when it happened', async () => {
  await guess('eko');
  skip(14 * 60_000);
  expect(passed(await atOnce(5, () => guess('eko')))).toBe(4);
  skip(2 * 60_000);
  expect(passed(await atOnce(5, () => guess('eko')))).toBe(1);
});

it('releases the attempts of a replica that died', async () => {
  const hang = () =>
    new Promise((begun) => void replicas[0].limit(attemptOn('hana'), () => new Promise(() => begun(true))));
  await atOnce(5, hang);
  skip(2 * 60_000);
  expect(await logIn('hana', 1)).toBe('in');
});

it('does not count a refused attempt against its other names', async () => {
  const from = (account) => attemptOn(account, 'one');
  await atOnce(5, () => guess('fajar'));
  expect(passed(await atOnce(5, () => replicas[0].limit(from('fajar'), async (count) => count())))).toBe(0);
  expect(passed(await atOnce(5, () => replicas[0].limit(from('gita'), async (count) => count())))).toBe(5);
});
