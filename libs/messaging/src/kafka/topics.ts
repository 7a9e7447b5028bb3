import { PUBLIC_STREAMS, SERVICES, type ServiceName, type Stream, STREAMS } from '@wakil/contracts';
import type { ITopicConfig, Kafka } from 'kafkajs';
import { throwIfRefused } from './topic-refusal';
import { withAdmin } from './with-admin';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
export const PARTITIONS = 6;

export const publicTopic = (stream: Stream): string => `wakil.${stream}.v1`;
export const eventTopic = (stream: Stream): string => `wakil.internal.${stream}`;
export const questionTopic = (service: ServiceName): string => `wakil.internal.questions.${service}`;
export const answerTopic = (processName: string): string => `wakil.internal.answers.${processName}`;

// The broker's clock stamps the messages, since it is what tells that the rest of a split one is not coming.
const internal = (topic: string, numPartitions: number, retentionMs: number): ITopicConfig => ({
  topic,
  numPartitions,
  configEntries: [
    { name: 'retention.ms', value: String(retentionMs) },
    { name: 'segment.ms', value: String(Math.min(retentionMs, DAY / 4)) },
    { name: 'message.timestamp.type', value: 'LogAppendTime' },
  ],
});

/** Creates the topics that are missing, with the broker's own replication factor. */
export async function createTopics(kafka: Kafka, processName: string): Promise<void> {
  const wanted = [
    ...PUBLIC_STREAMS.map((stream) => ({ topic: publicTopic(stream), numPartitions: PARTITIONS })),
    ...STREAMS.map((stream) => internal(eventTopic(stream), stream === 'replica' ? 1 : PARTITIONS, 3 * DAY)),
    ...SERVICES.map((service) => internal(questionTopic(service), PARTITIONS, 10 * MINUTE)),
    internal(answerTopic(processName), 1, 10 * MINUTE),
  ];
  await withAdmin(kafka, async (admin) => {
    const existing = new Set(await admin.listTopics());
    const topics = wanted.filter(({ topic }) => !existing.has(topic));
    // Waiting fails on a KRaft broker that has not heard of them yet. Readers and writers try again themselves.
    if (topics.length)
      await admin
        .createTopics({ topics, waitForLeaders: false })
        .catch((error: unknown) => throwIfRefused(error, topics));
  });
}
