import { holdsBy } from '@wakil/background';
import type { Admin, Kafka } from 'kafkajs';
import type { Lag } from '../transport';
import type { ReaderOptions } from './reader';
import { withAdmin } from './with-admin';

type Ends = Awaited<ReturnType<Admin['fetchTopicOffsets']>>;

/** How many of the topic's messages before these ends the group has yet to handle. */
async function unread(admin: Admin, groupId: string, topic: string, ends: Ends): Promise<number> {
  const [read] = await admin.fetchOffsets({ groupId, topics: [topic] });
  return ends.reduce((sum, { partition, low, high }) => {
    const committed = read?.partitions.find((one) => one.partition === partition)?.offset;
    return sum + Math.max(0, Number(high) - Math.max(Number(low), Number(committed ?? 0)));
  }, 0);
}

/** From the broker's own offsets, so that a consumer that is stuck still shows as behind. */
export const lagsOf = (kafka: Kafka, readers: ReaderOptions[]): Promise<Lag[]> =>
  withAdmin(kafka, (admin) => {
    async function lagOf({ group, topics }: ReaderOptions): Promise<Lag> {
      let value = 0;
      for (const topic of topics)
        value += await unread(admin, group, topic, await admin.fetchTopicOffsets(topic));
      return { consumer: group, value };
    }
    return Promise.all(readers.filter(({ shared }) => shared).map(lagOf));
  });

/** Whether the group gets, by the deadline, to where the topic ends now. */
export const readsToEndBy = (
  kafka: Kafka,
  group: string,
  topic: string,
  deadline: number,
): Promise<boolean> =>
  withAdmin(kafka, async (admin) => {
    const ends = await admin.fetchTopicOffsets(topic);
    return holdsBy(deadline, async () => !(await unread(admin, group, topic, ends)));
  });
