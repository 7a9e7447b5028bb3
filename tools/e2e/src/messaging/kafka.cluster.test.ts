import { startTestInfrastructure } from '@wakil/cluster';
import { openPostgres } from '@wakil/database';
import { createKafkaTransport } from '@wakil/messaging';
import { eventually } from '../harness/clients/client';
import { messagingBehaviour, sealer } from './behaviour';

describe('messaging over Kafka', () => {
  let brokers, sending;

  // A broker of its own, where no real service answers or listens.
  messagingBehaviour(async () => {
    const { databaseUrl, kafkaBrokers, stop } = await startTestInfrastructure();
    const server = await openPostgres(databaseUrl);
    brokers = kafkaBrokers.split(',');
    sending = await createKafkaTransport(brokers, 'knowledge', sealer);
    return {
      server,
      sending,
      hearing: await createKafkaTransport(brokers, 'audit', sealer),
      close: () => server.close().then(stop),
    };
  });

  it('drops a question that is past its deadline when its service comes up', async () => {
    await expect(sending.ask('config.changes', { after: 1 }, 200)).rejects.toMatchObject({
      code: 'unavailable',
    });
    const asked: number[] = [];
    const config = await createKafkaTransport(brokers, 'config', sealer);
    config.answer('config.changes', async ({ after }: any) => asked.push(after));
    const timely = Array.from({ length: 50 }, () => sending.ask('config.changes', { after: 2 }, 40_000));
    config.start();
    await Promise.all(timely);
    await eventually(() => expect(config.isReady()).toBe(true));
    await config.close();
    expect(new Set(asked)).toEqual(new Set([2]));
  });
});
