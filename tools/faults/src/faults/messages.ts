import kafkajs, { type KafkaMessage } from 'kafkajs';
import { randomUUID } from 'node:crypto';

const RUNS = 'wakil.internal.runs';
const TOPICS = [RUNS, 'wakil.internal.sessions', 'wakil.internal.questions.session'];
const REPEATED = 20;

/** Sends old events and questions again, and a malformed event and question. Resolves to the malformed events. */
export async function injectMessages(brokers: string): Promise<number> {
  const kafka = new kafkajs.Kafka({ brokers: brokers.split(','), logLevel: kafkajs.logLevel.NOTHING });
  const consumer = kafka.consumer({ groupId: randomUUID(), maxWaitTimeInMs: 100 });
  const producer = kafka.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner });
  try {
    await Promise.all([consumer.connect(), producer.connect()]);
    await consumer.subscribe({ topics: TOPICS, fromBeginning: true });
    const old = new Map<string, KafkaMessage[]>();
    await new Promise<void>((resolve, reject) => {
      consumer
        .run({
          eachBatch: ({ batch }) => {
            old.set(batch.topic, batch.messages.slice(0, REPEATED));
            if (old.size === TOPICS.length) resolve();
            return Promise.resolve();
          },
        })
        .catch(reject);
    });
    for (const [topic, messages] of [...old])
      await producer.send({ topic, messages: messages.map(({ key, value }) => ({ key, value })) });
    for (const topic of [RUNS, 'wakil.internal.questions.session'])
      await producer.send({ topic, messages: [{ value: '{"malformed' }] });
    return 1;
  } finally {
    await Promise.all([consumer.disconnect(), producer.disconnect()]);
  }
}
