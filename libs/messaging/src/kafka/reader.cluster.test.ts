import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { kafkaClient } from './kafka-client';
import { Reader } from './reader';

async function until(isDone: () => unknown): Promise<void> {
  const deadline = Date.now() + 30_000;
  while (!(await Promise.resolve(isDone()).catch(() => false)) && Date.now() < deadline) await setTimeout(20);
}

it('reads a topic from its start when it has been lost and made again', async () => {
  const kafka = kafkaClient(process.env.E2E_KAFKA_BROKERS!.split(','), 'test', {});
  const topic = `lost-${randomUUID()}`;
  const [admin, producer] = [kafka.admin(), kafka.producer({ allowAutoTopicCreation: false })];
  const read = new Set<string>();
  const reader = new Reader(kafka, {
    group: topic,
    topics: [topic],
    shared: true,
    handle: (_, values) => values.forEach((value) => read.add(String(value))),
  });
  const makeWith = async (...values: string[]) => {
    await until(() => admin.createTopics({ topics: [{ topic, numPartitions: 1 }], waitForLeaders: false }));
    await until(() => producer.send({ topic, messages: values.map((value) => ({ value })) }));
  };
  await Promise.all([admin.connect(), producer.connect()]);
  try {
    await makeWith('a', 'b');
    reader.start();
    await until(() => read.has('b'));
    await admin.deleteTopics({ topics: [topic] });
    // Long enough for a fetch to fail, and too short for kafkajs to give up on it.
    await setTimeout(1000);
    await makeWith('c', 'd', 'e');
    await until(() => read.has('e'));
    expect([...read]).toEqual(['a', 'b', 'c', 'd', 'e']);
  } finally {
    await Promise.all([reader.close(), producer.disconnect(), admin.disconnect()]);
  }
}, 120_000);
