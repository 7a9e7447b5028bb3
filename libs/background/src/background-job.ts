import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { Loop } from './loop';

/** A provider whose `step` repeats for as long as the application runs. */
export abstract class BackgroundJob implements OnApplicationBootstrap, OnModuleDestroy {
  protected readonly loop: Loop;
  private readonly stop = new AbortController();
  /** Aborted when the application stops, for a step that takes long. */
  protected readonly stopping = this.stop.signal;

  /** `name` labels its failures in the log. */
  constructor(name: string) {
    this.loop = new Loop(name, () => this.step());
  }

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    this.stop.abort();
    return this.loop.stop();
  }

  /** Returns how many milliseconds to wait before the next step. */
  protected abstract step(): Promise<number>;
}
