import { startStandalone, startTestInfrastructure } from '@wakil/cluster';
import { SERVICES } from '@wakil/contracts';
import { useMessenger } from '../harness/stand-ins/messengers/channels';
import { useBank } from '../harness/stand-ins/bank';
import { Client, eventually, publish } from '../harness/clients/client';
import { retirements, ROTATION, storeSealed } from './rotation';

const bank = useBank();
const channel = useMessenger('line');

describe('the master key of a cluster', () => {
  const replicas: any[] = [];
  let infrastructure;
  afterAll(async () => {
    await Promise.all(replicas.map((replica) => replica.stop()));
    await infrastructure?.stop();
  });

  it('is rotated one replica at a time, and a visitor stays logged in on each throughout', async () => {
    infrastructure = await startTestInfrastructure();
    const { databaseUrl: DATABASE_URL, kafkaBrokers: KAFKA_BROKERS } = infrastructure;
    const env = {
      DATABASE_URL,
      KAFKA_BROKERS,
      WAKIL_PORT: '0',
      WAKIL_PRIVATE_ORIGINS: process.env.E2E_ORIGINS,
      WAKIL_ADMIN_KEY: process.env.E2E_ADMIN_KEY,
    };
    const start = async (step: number) =>
      replicas.push(await startStandalone({ env: { ...env, ...ROTATION[step] } }));
    await start(0);
    const admin = new Client(env.WAKIL_ADMIN_KEY, replicas[0].url);
    const opens = await storeSealed(bank, channel, admin);
    const agentId = await publish(bank.agent(), undefined, admin);
    const { logIn, visitor } = await bank.customer(agentId, {}, admin);
    await logIn();

    const runIds: string[] = [];
    for (const step of [1, 2, 3]) {
      if (step === 3)
        await eventually(() => expect(retirements(replicas.at(-1).output())).toBe(SERVICES.length), 60_000);
      await start(step);
      for (const { url } of replicas.slice(-2)) {
        const { id, status } = await new Client(visitor.token, url).ok('POST', '/v1/runs', {
          agentId,
          actionId: 'balance',
        });
        expect(status).toBe('completed');
        runIds.push(id);
      }
      await replicas.at(-2).stop();
    }
    await opens(replicas.at(-1).url);
    const last = new Client(admin.token, replicas.at(-1).url);
    for (const id of runIds)
      await eventually(async () =>
        expect((await last.ok('GET', `/v1/audit/runs/${id}`)).result).toBeDefined(),
      );
    expect((await last.ok('GET', '/v1/audit/dead-letters')).items).toEqual([]);
  }, 240_000);
});
