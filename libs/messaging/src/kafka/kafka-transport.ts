import { Loop, within } from '@wakil/background';
import type { QuestionName, Stream, WakilEvent } from '@wakil/contracts';
import type { Sealer } from '@wakil/sealing';
import { type KafkaSecurity, StartupError } from '@wakil/settings';
import type { Kafka } from 'kafkajs';
import { answererOf, type Lag, type Subscription, Transport } from '../transport';
import { deliverMessages, messagesFor } from './event-messages';
import { kafkaClient } from './kafka-client';
import { lagsOf, readsToEndBy } from './lags';
import { Questioning } from './questioning';
import { Reader, type ReaderOptions } from './reader';
import { createTopics, eventTopic, questionTopic } from './topics';
import { Writer } from './writer';

const MAX_CLOSE_MS = 5000;
const CHECK_TOPICS_MS = 10_000;

const groupOf = (consumer: string) => `wakil.${consumer}`;

export class KafkaTransport extends Transport {
  private readonly kafka: Kafka;
  // Apart, so that a large event does not hold up a question.
  private readonly eventWriter: Writer;
  private readonly questionWriter: Writer;
  private readonly questioning: Questioning;
  private readonly connecting = new Loop('Kafka', () => this.connect());
  private readers?: Reader[];
  private questionReaders: Reader[] = [];

  constructor(
    brokers: string[],
    private readonly processName: string,
    private readonly sealer: Sealer,
    security: KafkaSecurity = {},
  ) {
    super();
    this.kafka = kafkaClient(brokers, processName, security);
    this.eventWriter = new Writer(this.kafka, -1);
    this.questionWriter = new Writer(this.kafka, 1);
    this.questioning = new Questioning(processName, this.questionWriter, sealer);
  }

  publish(events: WakilEvent[]): Promise<void> {
    return this.eventWriter.send(events.flatMap((event) => messagesFor(this.sealer, event)));
  }

  addRelay(): void {
    // Nothing waits for a relay when there is a broker.
  }

  catchUp(): Promise<void> {
    return Promise.resolve();
  }

  catchesUpBy(consumer: string, stream: Stream, deadline: number): Promise<boolean> {
    const reading = readsToEndBy(this.kafka, groupOf(consumer), eventTopic(stream), deadline);
    return within(
      deadline - Date.now(),
      reading.catch(() => false),
      () => false,
    );
  }

  async provideFor(processNames: string[]): Promise<void> {
    try {
      for (const name of processNames) await createTopics(this.kafka, name);
    } catch (error) {
      throw new StartupError(`The topics cannot be created at KAFKA_BROKERS: ${String(error)}`);
    }
  }

  start(): void {
    this.connecting.start();
  }

  isReady(): boolean {
    return this.readers?.every(({ isReady }) => isReady) ?? false;
  }

  lags(): Promise<Lag[]> {
    return lagsOf(
      this.kafka,
      this.subscriptions.map((subscription) => this.reading(subscription)),
    );
  }

  async drain(): Promise<void> {
    const closing = Promise.allSettled(this.questionReaders.map((reader) => reader.close()));
    await within<unknown>(MAX_CLOSE_MS, closing, () => undefined);
    await this.questioning.answered();
  }

  async close(): Promise<void> {
    const closing = async () => {
      await this.connecting.stop();
      await Promise.allSettled((this.readers ?? []).map((reader) => reader.close()));
      await Promise.allSettled([this.eventWriter.close(), this.questionWriter.close()]);
    };
    await within(MAX_CLOSE_MS, closing(), () => undefined);
  }

  protected askElsewhere(name: QuestionName, question: unknown, deadlineMs: number): Promise<unknown> {
    return this.questioning.ask(name, question, deadlineMs);
  }

  private async connect(): Promise<number> {
    // Again and again, since a broker can come back without its topics.
    await createTopics(this.kafka, this.processName);
    if (this.readers) return CHECK_TOPICS_MS;
    await Promise.all([this.eventWriter.connect(), this.questionWriter.connect()]);
    const answering = new Set([...this.answerers.keys()].map((name) => questionTopic(answererOf(name))));
    const readerOf = (options: ReaderOptions) => new Reader(this.kafka, options);
    this.questionReaders = [...answering].map((topic) =>
      readerOf(this.questioning.questions(topic, this.answerers)),
    );
    this.readers = [
      readerOf(this.questioning.replies()),
      ...this.questionReaders,
      ...this.subscriptions.map((subscription) => readerOf(this.reading(subscription))),
    ];
    for (const reader of this.readers) reader.start();
    return CHECK_TOPICS_MS;
  }

  private reading(subscription: Subscription): ReaderOptions {
    const { consumer, streams, everyReplica } = subscription;
    return {
      group: groupOf(consumer),
      topics: streams.map(eventTopic),
      shared: !everyReplica,

      handle: (topic, values) => deliverMessages(this.sealer, subscription, topic, values),
    };
  }
}
