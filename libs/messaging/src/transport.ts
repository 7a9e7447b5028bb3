import { within } from '@wakil/background';
import {
  type Answer,
  type Ask,
  Problem,
  type QuestionName,
  type ServiceName,
  type Stream,
  type WakilEvent,
} from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { traced } from '@wakil/telemetry';

/** Who hears a stream: one replica of the service, or each of them. */
export interface Reach {
  /**
   * For what a process keeps in memory: it hears the events from its start on. Left out, each event reaches
   * one replica, and none is missed.
   */
  everyReplica?: boolean;
}

export interface Subscription extends Reach {
  /** Names the consumer group. */
  consumer: string;
  streams: readonly Stream[];
  /** If it throws, the same events come again. */
  deliver(events: WakilEvent[]): Promise<void>;
  deliverUnreadable(stream: Stream, bytes: Buffer, error: unknown): Promise<void>;
}

export type Lag = { consumer: string; value: number };

export type Answerer = (question: unknown) => Promise<unknown>;

export const unanswered = (name: QuestionName): Problem =>
  new Problem('unavailable', because('service.no_answer', { service: answererOf(name) }));

export const answererOf = (name: QuestionName): ServiceName => name.split('.')[0] as ServiceName;

/** Carries a process's events and questions. Subscribe and answer before `start`. */
export abstract class Transport {
  protected readonly subscriptions: Subscription[] = [];
  protected readonly answerers = new Map<QuestionName, Answerer>();
  protected readonly usualDeadlineMs: number = 5000;

  subscribe(subscription: Subscription): void {
    this.subscriptions.push(subscription);
  }

  answer(name: QuestionName, answerer: Answerer): void {
    this.answerers.set(name, answerer);
  }

  answersHere(name: QuestionName): boolean {
    return this.answerers.has(name);
  }

  /** Rejects with the answerer's own Problem, or with `unavailable` at the deadline. */
  ask<Name extends QuestionName>(
    name: Name,
    question: Ask<Name>,
    deadlineMs = this.usualDeadlineMs,
  ): Promise<Answer<Name>> {
    const answer = traced(
      name,
      { kind: 'CLIENT' },
      () => this.answerers.get(name)?.(question) ?? this.askElsewhere(name, question, deadlineMs),
    );
    return within(deadlineMs, answer as Promise<Answer<Name>>, () => {
      throw unanswered(name);
    });
  }

  /** Resolves once the events cannot be lost. Only an outbox's relay calls it. */
  abstract publish(events: WakilEvent[]): Promise<void>;

  /** Tells how to empty a service's outbox now. */
  abstract addRelay(service: ServiceName, flush: () => Promise<void>): void;

  /**
   * In one process, waits until consumers have handled what the service (or every service) has committed,
   * so that the next request sees it. With a broker it does not wait: nothing may depend on one being up.
   */
  abstract catchUp(service?: ServiceName): Promise<void>;

  /** Whether the consumer handles, by the deadline, all that has been published on the stream so far. */
  abstract catchesUpBy(consumer: string, stream: Stream, deadline: number): Promise<boolean>;

  /** Creates what these processes will need of a broker. Each also does so for itself as it starts. */
  abstract provideFor(processNames: string[]): Promise<void>;

  /** Connects in the background, so that a service starts while its broker is down. */
  abstract start(): void;

  abstract isReady(): boolean;

  abstract lags(): Promise<Lag[]>;

  /** Takes no more questions from other processes, and answers those that it has. */
  abstract drain(): Promise<void>;

  abstract close(): Promise<void>;

  protected abstract askElsewhere(
    name: QuestionName,
    question: unknown,
    deadlineMs: number,
  ): Promise<unknown>;
}
