import { Logger } from '@nestjs/common';
import { describeError, Loop } from '@wakil/background';
import type { Consumer, EachBatchPayload, Kafka, KafkaMessage, TopicPartitionOffset } from 'kafkajs';
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Joiner } from './parts';
import { PARTITIONS } from './topics';

const HEARTBEAT_MS = 1000;
const COMMIT_EVERY_MS = 1000;
const RETRY_MS = 500;

export interface ReaderOptions {
  group: string;
  topics: string[];
  /** Replicas share the partitions and the group's position. Otherwise this process reads all that is new. */
  shared: boolean;

  /** Skips a message before it is joined or opened. */
  wants?: (message: KafkaMessage) => boolean;
  /** Called again with the same values for as long as it throws. */
  handle(topic: string, values: Buffer[]): Promise<void> | void;
}

/** Reads topics in batches of whole messages, at least once. */
export class Reader {
  /** Whether it has its position, so that nothing sent from now on is missed. */
  isReady = false;
  private readonly consumer: Consumer;
  private readonly partitions = new Map<
    string,
    { joiner: Joiner; next?: TopicPartitionOffset; committed?: boolean }
  >();
  private readonly loop: Loop;
  /** The brokers from which a fetch has begun and not succeeded. */
  private readonly fetching = new Set<number>();
  private running = false;
  private restarting?: Promise<void>;
  private closing?: Promise<void>;

  constructor(
    kafka: Kafka,
    private readonly options: ReaderOptions,
  ) {
    this.loop = new Loop(options.group, () => this.tend());
    this.consumer = kafka.consumer({
      groupId: options.shared ? options.group : `${options.group}.${randomUUID()}`,
      allowAutoTopicCreation: false,
      // With the defaults, a killed replica's partitions go unread for 30 s and closing takes 5 s.
      sessionTimeout: 6000,
      heartbeatInterval: HEARTBEAT_MS,
      maxWaitTimeInMs: 500,
      // `tend` starts it again, whatever the cause; kafkajs would give up on some.
      retry: { restartOnFailure: () => Promise.resolve(false) },
    });
    const { CRASH, FETCH, FETCH_START, GROUP_JOIN } = this.consumer.events;
    this.consumer.on(CRASH, () => (this.running = false));
    this.consumer.on(FETCH_START, ({ payload: { nodeId } }) => {
      if (options.shared && this.fetching.has(nodeId)) this.restart();
      this.fetching.add(nodeId);
    });
    this.consumer.on(FETCH, ({ payload: { nodeId } }) => {
      this.fetching.delete(nodeId);
      this.isReady = true;
    });
    this.consumer.on(GROUP_JOIN, ({ payload }) => {
      this.fetching.clear();
      // With more replicas than partitions, one is left with nothing to fetch.
      if (!Object.keys(payload.memberAssignment).length) this.isReady = true;
      if (!options.shared)
        for (const { next } of this.partitions.values()) if (next) this.consumer.seek(next);
      this.partitions.forEach((state) => (state.joiner = new Joiner()));
      if (options.shared) this.partitions.clear();
    });
  }

  start(): void {
    this.loop.start();
  }

  close(): Promise<void> {
    return (this.closing ??= this.leave());
  }

  /**
   * After a failed fetch, kafkajs tries again from the position that it remembers. If the topic was lost and made again
   * meanwhile, that would skip its first messages. A new run asks the broker for the group's position.
   */
  private restart(): void {
    this.restarting ??= this.consumer.stop().catch(() => undefined);
    this.running = false;
    this.partitions.clear();
    this.loop.wake();
  }

  private async leave(): Promise<void> {
    await this.loop.stop();
    // Losing the last commit only means that some messages come twice.
    await this.commit().catch(() => undefined);
    await this.consumer.disconnect();
  }

  private async tend(): Promise<number> {
    if (this.running) {
      await this.commit();
    } else {
      const { topics, shared } = this.options;
      await this.restarting;
      this.restarting = undefined;
      await this.consumer.connect();
      await this.consumer.subscribe({ topics, fromBeginning: shared });
      this.running = true;
      await this.consumer.run({
        autoCommit: false,
        eachBatchAutoResolve: false,
        partitionsConsumedConcurrently: PARTITIONS,
        eachBatch: (payload) => this.take(payload),
      });
    }
    return COMMIT_EVERY_MS;
  }

  private async commit(): Promise<void> {
    const due = [...this.partitions.values()].flatMap(({ next, committed }) =>
      next && !committed ? [next] : [],
    );
    if (!this.options.shared || !due.length) return;
    await this.consumer.commitOffsets(due);
    for (const state of this.partitions.values())
      if (state.next && due.includes(state.next)) state.committed = true;
  }

  private async take(payload: EachBatchPayload): Promise<void> {
    if (payload.isStale() || this.restarting) return;
    const { topic, partition, messages } = payload.batch;
    const state = this.partitions.get(`${topic}/${partition}`) ?? { joiner: new Joiner() };
    this.partitions.set(`${topic}/${partition}`, state);
    const values = messages
      .filter(this.options.wants ?? Boolean)
      .flatMap((message) => state.joiner.add(message) ?? []);
    if (values.length && !(await this.handle(payload, values))) return;

    const last = payload.batch.lastOffset();
    payload.resolveOffset(last);
    state.next = {
      topic,
      partition,
      offset: state.joiner.firstUnfinishedOffset ?? String(BigInt(last) + 1n),
    };
    state.committed = false;
  }

  /** False if the reader stopped before the values were handled. */
  private async handle(payload: EachBatchPayload, values: Buffer[]): Promise<boolean> {
    // A heartbeat fails during a rebalance, which the one after the batch then starts.
    const beating = setInterval(() => void payload.heartbeat().catch(() => undefined), HEARTBEAT_MS);
    try {
      for (let attempt = 0; payload.isRunning(); attempt++) {
        try {
          await this.options.handle(payload.batch.topic, values);
          return true;
        } catch (error) {
          if (!attempt) Logger.warn(`Waiting to try again: ${describeError(error)}`, this.options.group);
          await setTimeout(RETRY_MS);
        }
      }
      return false;
    } finally {
      clearInterval(beating);
    }
  }
}
