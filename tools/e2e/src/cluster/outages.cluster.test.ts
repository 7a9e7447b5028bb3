import { startServices, startStandalone, startTestInfrastructure } from '@wakil/cluster';
import { Kafka, logLevel } from 'kafkajs';
import { Client, eventually, publish } from '../harness/clients/client';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const agent = (path: string) => ({
  name: 'Shop',
  allowedHosts: ['127.0.0.1'],
  actions: [{ id: 'look', type: 'http', name: 'Look', request: { url: api.on(path, () => ({ path })) } }],
});
const env = {
  WAKIL_ADMIN_KEY: process.env.E2E_ADMIN_KEY,
  WAKIL_MASTER_KEY: process.env.E2E_MASTER_KEY,
  WAKIL_PRIVATE_ORIGINS: api.origin,
};
const look = (by: Client) => by.ok('POST', '/v1/runs', { agentId: 'shop', actionId: 'look' });
const loggedIds = async (by: Client) => (await by.ok('GET', '/v1/audit/runs')).items.map(({ id }) => id);

// A cluster of its own, since these tests kill its parts.
describe('a cluster', () => {
  let infrastructure, services, admin;
  const kill = (...names: string[]) =>
    Promise.all(names.map((name) => services.processes[name][0].kill('SIGKILL')));
  const start = (...names: string[]) => Promise.all(names.map((name) => services.processes[name][0].start()));

  beforeAll(async () => {
    infrastructure = await startTestInfrastructure();
    services = await startServices({
      ...infrastructure,
      port: 0,
      env,
      logDir: '.cache/cluster-test-logs/outages',
    });
    admin = new Client(env.WAKIL_ADMIN_KEY, services.url);
    await publish(agent('/one'), 'shop', admin);
    await eventually(() => look(admin));
  }, 180_000);
  afterAll(async () => {
    await services?.stop();
    await infrastructure?.stop();
  });

  it('runs on with config and audit down, even after its own restart, and the log catches up', async () => {
    await kill('config', 'audit', 'action');
    await start('action');
    const run = await eventually(() => look(admin));
    expect(run.result).toEqual({ path: '/one' });
    await start('config', 'audit');
    await eventually(async () => expect(await loggedIds(admin)).toContain(run.id));
  }, 120_000);

  it('gives a service the changes that the broker has forgotten', async () => {
    await kill('action');
    await publish(agent('/two'), 'shop', admin);
    const topics = new Kafka({
      brokers: infrastructure.kafkaBrokers.split(','),
      logLevel: logLevel.NOTHING,
    }).admin();
    await topics.connect();
    const topic = 'wakil.internal.replica';
    const [{ partition, offset }] = await topics.fetchTopicOffsets(topic);
    await topics.deleteTopicRecords({ topic, partitions: [{ partition, offset }] });
    await topics.disconnect();
    await start('action');
    expect((await eventually(() => look(admin))).result).toEqual({ path: '/two' });
  }, 120_000);

  it('gets its topics back if the broker loses them', async () => {
    const topics = new Kafka({
      brokers: infrastructure.kafkaBrokers.split(','),
      logLevel: logLevel.NOTHING,
    }).admin();
    await topics.connect();
    await topics.deleteTopics({ topics: ['wakil.runs.v1', 'wakil.internal.runs'] });
    await topics.disconnect();
    const { id } = await look(admin);
    await eventually(async () => expect(await loggedIds(admin)).toContain(id), 90_000);
  }, 120_000);

  it('can be served by one process on the same database, with Kafka or alone', async () => {
    await services.stop();
    const onPostgres = { ...env, WAKIL_PORT: '0', DATABASE_URL: infrastructure.databaseUrl };
    for (const KAFKA_BROKERS of [infrastructure.kafkaBrokers, '']) {
      const wakil = await startStandalone({ env: { ...onPostgres, KAFKA_BROKERS } });
      try {
        const by = new Client(env.WAKIL_ADMIN_KEY, wakil.url);
        const { id } = await look(by);
        await eventually(async () => expect(await loggedIds(by)).toContain(id));
        if (!KAFKA_BROKERS)
          await expect(startStandalone({ env: onPostgres })).rejects.toThrow(
            'Another Wakil is using the database',
          );
      } finally {
        await wakil.stop();
      }
    }
  }, 120_000);
});
