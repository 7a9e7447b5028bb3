import { Injectable, Logger } from '@nestjs/common';
import { BackgroundJob, describeError } from '@wakil/background';
import type { SyncCounts } from '@wakil/contracts';
import { Fetcher } from '../fetching/fetcher';
import { type Claim, Leases } from './leases';
import { SyncRunner } from './sync-runner';

const AT_ONCE = 8;
const LOOK_EVERY_MS = 1000;

interface Job {
  claim: Claim;
  counts: SyncCounts;
  controller: AbortController;
  done: Promise<void>;
}

/** This replica's share of the syncs: it keeps the leases of those it runs, and takes more while it has room. */
@Injectable()
export class SyncWorker extends BackgroundJob {
  private readonly jobs = new Set<Job>();

  constructor(
    private readonly leases: Leases,
    private readonly runner: SyncRunner,
    private readonly fetcher: Fetcher,
  ) {
    super('Syncs');
  }

  wake(): void {
    this.loop.wake();
  }

  override async onModuleDestroy(): Promise<void> {
    await super.onModuleDestroy();
    const jobs = [...this.jobs];
    for (const { controller } of jobs) controller.abort();
    await Promise.all([this.fetcher.close(), ...jobs.map(({ done }) => done)]);
    // If the database is down, the leases run out by themselves.
    if (jobs.length) await this.leases.release().catch(() => undefined);
  }

  protected async step(): Promise<number> {
    const active = () => [...this.jobs].filter(({ controller }) => !controller.signal.aborted);
    for (const { claim, counts, controller } of active())
      if (!(await this.leases.renew(claim, counts))) controller.abort();
    const claim = active().length < AT_ONCE ? await this.leases.claim() : undefined;
    if (claim) this.start(claim);
    return claim ? 0 : LOOK_EVERY_MS;
  }

  private start(claim: Claim): void {
    const controller = new AbortController();
    const counts = { ...claim.sync.counts };
    const done = this.runner
      .run(claim, counts, controller.signal)
      .catch((error: unknown) => {
        if (!controller.signal.aborted) Logger.warn(describeError(error), 'Syncs');
      })
      .finally(() => {
        this.jobs.delete(job);
        this.loop.wake();
      });
    const job = { claim, counts, controller, done };
    this.jobs.add(job);
  }
}
