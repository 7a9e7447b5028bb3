import { Injectable } from '@nestjs/common';
import { BackgroundJob } from '@wakil/background';
import { RunStore } from '../storage/run-store';
import { RunEngine } from './run-engine';

const BATCH = 100;
const EVERY_MS = 1000;

/** Ends runs that waited too long, and those whose sender died, so that none is stuck. */
@Injectable()
export class Overdue extends BackgroundJob {
  constructor(
    private readonly store: RunStore,
    private readonly engine: RunEngine,
  ) {
    super('Overdue runs');
  }

  protected async step(): Promise<number> {
    const runs = await this.store.overdue(BATCH);
    await Promise.all(runs.map((run) => this.engine.follow(run)));
    return runs.length === BATCH ? 0 : EVERY_MS;
  }
}
