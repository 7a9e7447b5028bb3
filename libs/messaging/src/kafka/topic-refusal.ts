import type { ITopicConfig } from 'kafkajs';

interface TopicError {
  topic: string;
  type: string;
  message: string;
}

const described = ({ topic, numPartitions, configEntries = [] }: ITopicConfig) =>
  `  ${topic}: ${[`partitions=${numPartitions}`, ...configEntries.map(({ name, value }) => `${name}=${value}`)].join(' ')}`;

/** kafkajs says only "Topic creation errors". This names each topic, what was asked for it, and the broker's reason. */
export function throwIfRefused(error: unknown, asked: ITopicConfig[]): void {
  const { errors } = error as { errors?: TopicError[] };
  if (!errors) throw error;
  const refusals = errors.filter(({ type }) => type !== 'TOPIC_ALREADY_EXISTS');
  if (!refusals.length) return;
  const lines = [...new Map(refusals.map(({ type, message }) => [type, message]))].flatMap(
    ([type, message]) => [
      `${type} (${message})`,
      ...asked
        .filter(({ topic }) => refusals.some((refusal) => refusal.topic === topic && refusal.type === type))
        .map(described),
    ],
  );
  throw new Error(
    ['The broker refused these topics. Let Wakil create them, or create them yourself.', ...lines].join('\n'),
  );
}
