import type { Kafka } from 'kafkajs';
import type { Lag } from '../transport';
import type { ReaderOptions } from './reader';

/** From the broker's own offsets, so that a consumer that is stuck still shows as behind. */
export async function lagsOf(kafka: Kafka, readers: ReaderOptions[]): Promise<Lag[]> {
  const admin = kafka.admin();
  async function lagOf({ group, topics }: ReaderOptions): Promise<Lag> {
    let value = 0;
    for (const { topic, partitions } of await admin.fetchOffsets({ groupId: group, topics })) {
      for (const { partition, low, high } of await admin.fetchTopicOffsets(topic)) {
        const committed = partitions.find((one) => one.partition === partition)?.offset;
        value += Number(high) - Math.max(Number(low), Number(committed ?? 0));
      }
    }
    return { consumer: group, value };
  }
  try {
    await admin.connect();
    return await Promise.all(readers.filter(({ shared }) => shared).map(lagOf));
  } finally {
    await admin.disconnect();
  }
}
