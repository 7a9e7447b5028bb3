import { within } from '@wakil/background';
import type { QuestionName, ServiceName, WakilEvent } from '@wakil/contracts';
import { type Lag, Transport, unanswered } from './transport';

const MAX_CATCH_UP_MS = 10_000;

/** For services that share a process. An outbox row is deleted only after every consumer has handled it. */
export class LocalTransport extends Transport {
  /** No question can be lost here. One that is slow waits for the database, as the request that asks it would too. */
  protected override readonly usualDeadlineMs = 60_000;
  private readonly relays = new Map<ServiceName, () => Promise<void>>();
  private started = false;

  async publish(events: WakilEvent[]): Promise<void> {
    if (!this.started) throw new Error('The consumers have not subscribed yet');
    for (const subscription of this.subscriptions) {
      const wanted = events.filter(({ stream }) => subscription.streams.includes(stream));
      if (wanted.length) await subscription.deliver(wanted);
    }
  }

  addRelay(service: ServiceName, flush: () => Promise<void>): void {
    this.relays.set(service, flush);
  }

  async catchUp(service?: ServiceName): Promise<void> {
    if (!this.started) return;
    const flushes = [...this.relays]
      .filter(([name]) => !service || name === service)
      .map(([, flush]) => flush());
    await within<unknown>(MAX_CATCH_UP_MS, Promise.all(flushes), () => undefined);
  }

  /** An event is published only by being handled. */
  catchesUpBy(): Promise<boolean> {
    return Promise.resolve(true);
  }

  provideFor(): Promise<void> {
    return Promise.resolve();
  }

  start(): void {
    this.started = true;
  }

  isReady(): boolean {
    return this.started;
  }

  /** An event waits in its outbox until every consumer has it. */
  lags(): Promise<Lag[]> {
    return Promise.resolve([]);
  }

  drain(): Promise<void> {
    return Promise.resolve();
  }

  close(): Promise<void> {
    this.started = false;
    return Promise.resolve();
  }

  protected askElsewhere(name: QuestionName): Promise<never> {
    return Promise.reject(unanswered(name));
  }
}
