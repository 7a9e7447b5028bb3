import { Kafka, logLevel } from 'kafkajs';
import { eventually, unique } from '../harness/clients/client';
import { goods, ingest, sync } from '../harness/clients/knowledge';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const kafka = new Kafka({ brokers: process.env.E2E_KAFKA_BROKERS!.split(','), logLevel: logLevel.NOTHING });
const consumer = kafka.consumer({ groupId: unique('reader'), maxWaitTimeInMs: 200 });
afterAll(() => consumer.disconnect());

test("a sync's start and end reach wakil.syncs.v1", async () => {
  const { id, lastSync: completed } = await ingest(api.on('/goods', () => goods(3)));
  api.on('/goods', () => []);
  const { lastSync: held } = await sync(id);
  const events: any[] = [];
  await consumer.connect();
  await consumer.subscribe({ topics: ['wakil.syncs.v1'], fromBeginning: true });
  await consumer.run({
    eachMessage: async ({ message: { key, headers, value } }) =>
      void events.push({ key: `${key}`, type: `${headers!.ce_type}`, ...JSON.parse(`${value}`) }),
  });
  await eventually(() =>
    expect([completed, held].flatMap(({ id }) => events.filter(({ key }) => key === id))).toMatchObject([
      { type: 'wakil.sync.running', sourceId: id },
      { type: 'wakil.sync.completed', sourceId: id, recordCount: 3 },
      { type: 'wakil.sync.running', sourceId: id },
      { type: 'wakil.sync.error', sourceId: id, recordCount: 3, errorCode: 'sync_held' },
    ]),
  );
});
