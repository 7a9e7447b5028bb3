// Times the log's pages and figures through the HTTP API on PostgreSQL, at 100,000 runs and at a million.
import { runCommand, startStandalone, startTestInfrastructure } from '@wakil/cluster';
import { randomBytes } from 'node:crypto';
import { loadavg } from 'node:os';
import pg from 'pg';
import { DAYS, seed } from './log/seed';
import { percentile } from './percentile';

const ago = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();
const SESSION = 'c4ca4238-a0b9-2382-0dcc-509a6f75849b';
const PATHS = {
  // It reads one row at any size, so its ratio is the machine's own.
  'control: a checkpoint': 'checkpoint',
  'runs of an action': 'runs?agentId=agent1&actionId=action1',
  'failed runs of an agent': 'runs?agentId=agent1&status=error',
  'runs of a session': `runs?sessionId=${SESSION}`,
  'runs of a conversation': `runs?conversationId=${SESSION}`,
  'runs of a type and day': `runs?type=http&from=${ago(20)}&to=${ago(19)}`,
  'no match, in two filters': 'runs?agentId=agent1&status=timeout',
  'entries of a type and agent': 'entries?type=wakil.run.error&agentId=agent1',
  'figures of a day': 'figures',
  [`figures of ${DAYS} days`]: `figures?from=${ago(DAYS)}`,
};

await runCommand(async (teardown) => {
  const { databaseUrl, stop } = await startTestInfrastructure();
  teardown.add(stop);
  const key = randomBytes(24).toString('hex');
  const env = {
    DATABASE_URL: databaseUrl,
    KAFKA_BROKERS: '',
    WAKIL_PORT: '0',
    WAKIL_ADMIN_KEY: key,
    WAKIL_MASTER_KEY: key,
  };
  const wakil = await startStandalone({ env });
  teardown.add(wakil.stop);
  const db = new pg.Client(databaseUrl);
  await db.connect();
  teardown.add(() => db.end());

  // The paths take turns, so that a busy moment on the machine falls on all alike.
  async function medians(): Promise<number[]> {
    const times = Object.values(PATHS).map((path) => ({ path, ms: [] as number[] }));
    for (let round = 0; round < 200; round++) {
      for (const { path, ms } of times) {
        const start = performance.now();
        const reply = await fetch(`${wakil.url}/v1/audit/${path}`, {
          headers: { authorization: `Bearer ${key}` },
        });
        const text = await reply.text();
        if (!reply.ok) throw new Error(`${path} was refused: ${text}`);
        if (round >= 100) ms.push(performance.now() - start);
      }
    }
    console.log(`Load average: ${loadavg()[0]?.toFixed(1) ?? ''}`);
    return times.map(({ ms }) => percentile(ms, 50));
  }

  await seed(db, 0, 100_000);
  const small = await medians();
  await seed(db, 100_000, 1_000_000);
  const large = await medians();
  console.table(
    Object.keys(PATHS).map((request, n) => {
      const [before = NaN, after = NaN] = [small[n], large[n]];
      return {
        request,
        '100,000, ms': before.toFixed(1),
        '1,000,000, ms': after.toFixed(1),
        ratio: (after / before).toFixed(2),
      };
    }),
  );
  await teardown.run();
});
