import { Teardown } from '@wakil/cluster';
import kafkajs from 'kafkajs';
import { EventEmitter, once } from 'node:events';

/** One request and its reply through the broker, with nothing else. */
export async function bareKafka(brokers: string) {
  const teardown = new Teardown();
  const kafka = new kafkajs.Kafka({ brokers: [brokers], logLevel: kafkajs.logLevel.NOTHING });
  const admin = kafka.admin();
  await admin.createTopics({
    topics: [{ topic: 'bench.ask' }, { topic: 'bench.reply' }],
    waitForLeaders: false,
  });
  await admin.disconnect();
  const producer = kafka.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner });
  await producer.connect();
  teardown.add(() => producer.disconnect());
  const send = (topic: string) => producer.send({ topic, acks: 1, messages: [{ value: 'x'.repeat(300) }] });
  async function hear(topic: string, handle: () => unknown): Promise<void> {
    const consumer = kafka.consumer({ groupId: topic, maxWaitTimeInMs: 500 });
    teardown.add(() => consumer.disconnect());
    await consumer.subscribe({ topic, fromBeginning: true });
    await consumer.run({ autoCommit: false, eachBatch: () => Promise.resolve(void handle()) });
  }
  const replies = new EventEmitter();
  await hear('bench.ask', () => send('bench.reply'));
  await hear('bench.reply', () => replies.emit('reply'));
  return { call: () => Promise.all([once(replies, 'reply'), send('bench.ask')]), stop: teardown.run };
}
