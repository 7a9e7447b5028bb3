import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Loop } from '@wakil/background';
import { RunEngine } from '../runs/run-engine';
import { RunStore } from '../runs/run-store';

const BATCH = 100;
const EVERY_MS = 1000;

/** Ends runs that waited too long, and those whose sender died, so that none is stuck. */
@Injectable()
export class Overdue implements OnModuleInit, OnModuleDestroy {
  private readonly loop = new Loop('Overdue runs', async () => {
    const runs = await this.store.overdue(BATCH);
    await Promise.all(runs.map((run) => this.engine.settled(run)));
    return runs.length === BATCH ? 0 : EVERY_MS;
  });

  constructor(
    private readonly store: RunStore,
    private readonly engine: RunEngine,
  ) {}

  onModuleInit(): void {
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }
}
