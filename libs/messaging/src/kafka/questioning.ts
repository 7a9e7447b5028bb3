import { Logger } from '@nestjs/common';
import { describeError } from '@wakil/background';
import { Problem, type ProblemDocument, type QuestionName } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';
import { because } from '@wakil/phrases';
import type { Sealer } from '@wakil/sealing';
import { currentTrace, traced } from '@wakil/telemetry';
import { randomUUID } from 'node:crypto';
import { type Answerer, answererOf, unanswered } from '../transport';
import type { ReaderOptions } from './reader';
import { answerTopic, questionTopic } from './topics';
import type { Writer } from './writer';

/** Questions that are asked together go to one partition, and so travel and are answered as one batch. */
const SAME_PARTITION_MS = 5;

interface Question {
  id: string;
  name: QuestionName;
  body: unknown;
  /** Epoch milliseconds, so the services' clocks must roughly agree. */
  deadline: number;
  replyTo: { topic: string; key: string };
  traceparent?: string;
}

interface Reply {
  id: string;
  body?: unknown;
  problem?: ProblemDocument;
}

/** Request and reply over Kafka. */
export class Questioning {
  private readonly replyTo: Question['replyTo'];
  private readonly pending = new Map<string, (reply: Reply) => void>();
  private readonly answering = new Set<Promise<unknown>>();

  constructor(
    processName: string,
    private readonly writer: Writer,
    private readonly sealer: Sealer,
  ) {
    this.replyTo = { topic: answerTopic(processName), key: randomUUID() };
  }

  async ask(name: QuestionName, body: unknown, deadlineMs: number): Promise<unknown> {
    const question: Question = {
      id: randomUUID(),
      name,
      body,
      deadline: Date.now() + deadlineMs,
      replyTo: this.replyTo,
      traceparent: currentTrace(),
    };
    const { id } = question;
    let timer: NodeJS.Timeout | undefined;
    const reply = await new Promise<Reply | undefined>((resolve) => {
      this.pending.set(id, resolve);
      timer = setTimeout(resolve, deadlineMs, undefined);
      const key = String(Math.floor(performance.now() / SAME_PARTITION_MS));
      this.send({ topic: questionTopic(answererOf(name)), key }, question).catch(() => resolve(undefined));
    });
    clearTimeout(timer);
    this.pending.delete(id);
    if (!reply) throw unanswered(name);
    if (reply.problem) throw Problem.fromDocument(reply.problem);
    return reply.body;
  }

  /** Each replica reads all of its service's replies and keeps its own, so there can be any number of them. */
  replies(): ReaderOptions {
    const { topic, key } = this.replyTo;
    return {
      group: topic,
      topics: [topic],
      shared: false,

      wants: (message) => message.key?.toString() === key,
      handle: (_, values) => {
        for (const reply of this.open(topic, values) as Reply[]) this.pending.get(reply.id)?.(reply);
      },
    };
  }

  /** Questions are answered off the partition, so that a slow one holds up no other. */
  questions(topic: string, answerers: Map<QuestionName, Answerer>): ReaderOptions {
    return {
      group: topic,
      topics: [topic],
      shared: true,

      handle: (_, values) => {
        for (const question of this.open(topic, values) as Question[]) {
          const answerer = answerers.get(question.name);
          if (!answerer || question.deadline <= Date.now()) continue;
          const answer = this.answer(question, answerer).finally(() => this.answering.delete(answer));
          this.answering.add(answer);
        }
      },
    };
  }

  async answered(): Promise<void> {
    await Promise.all(this.answering);
  }

  private async answer(
    { id, name, body, replyTo, traceparent = '' }: Question,
    answerer: Answerer,
  ): Promise<void> {
    const reply: Reply = { id };
    try {
      reply.body = await traced(name, { kind: 'SERVER', from: traceparent }, () => answerer(body));
    } catch (error) {
      if (!(error instanceof Problem)) Logger.error(describeError(error), undefined, name);
      const problem =
        error instanceof Problem
          ? error
          : new Problem('unavailable', because('service.failed', { service: answererOf(name) }));
      reply.problem = problem.toDocument();
    }
    await this.send(replyTo, reply).catch((error: unknown) =>
      Logger.warn(`A reply was lost: ${String(error)}`, name),
    );
  }

  private send(to: { topic: string; key: string }, message: Question | Reply): Promise<void> {
    return this.writer.send([{ ...to, value: this.sealer.sealBytes(stringifyJson(message), to.topic) }]);
  }

  // Nobody waits for the answer to a message that does not open, so it is dropped and not parked.
  private open(topic: string, values: Buffer[]): unknown[] {
    return values.flatMap((value) => {
      try {
        return [this.sealer.open(value, topic)];
      } catch (error) {
        Logger.warn(`Dropped a message: ${String(error)}`, topic);
        return [];
      }
    });
  }
}
