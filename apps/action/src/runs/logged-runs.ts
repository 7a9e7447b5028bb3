import { Injectable } from '@nestjs/common';
import { Batcher, within } from '@wakil/background';
import {
  type Caller,
  idAt,
  personalOwner,
  Problem,
  type RunData,
  type RunPersonal,
  UUID,
} from '@wakil/contracts';
import { Outbox, Transport } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { Sealer } from '@wakil/sealing';
import { daysAgo } from '@wakil/service';
import { Settings } from '@wakil/settings';
import type { RunRecord } from '../steps/run-record';
import { RunStore } from '../storage/run-store';
import { Runs } from './runs';

const CATCH_UP_MS = 5000;
/** The log is asked again after this long, and then twice as long each time. */
const FIRST_PAUSE_MS = 100;
/** How far ahead another replica's clock may be. */
const CLOCK_SLACK_MS = 60_000;

/** Finds the runs that ended in the request that began them. They have no row here, and only the log keeps them. */
@Injectable()
export class LoggedRuns {
  /** Those who wait together share one look at the outbox and the broker. */
  private readonly catchingUp = new Batcher<null>(() => this.catchUp(), { maxWeight: 0, weigh: () => 0 });

  constructor(
    private readonly runs: Runs,
    private readonly store: RunStore,
    private readonly transport: Transport,
    private readonly outbox: Outbox,
    private readonly sealer: Sealer,
    private readonly settings: Settings,
  ) {}

  /** What `stored` gives or, if that finds no run, the log's. Such a run has ended, so no request changes it. */
  async orLogged(stored: Promise<RunRecord>, id: string, caller: Caller): Promise<RunRecord> {
    try {
      return await stored;
    } catch (error) {
      const mayBeLogged = error instanceof Problem && error.code === 'not_found' && this.mayBeKept(id);
      if (!mayBeLogged || (await this.store.find(id))) throw error;
      return (await this.runs.shownTo(caller, await this.find(id))).run;
    }
  }

  private mayBeKept(id: string): boolean {
    const oldest = idAt(daysAgo(this.settings.limits.keptRunDays).getTime());
    return UUID.pattern.test(id) && id >= oldest && id < idAt(Date.now() + CLOCK_SLACK_MS);
  }

  /** Its event may still be on its way, so there is no such run only once the log has caught up and still has none. */
  private async find(id: string): Promise<RunRecord | undefined> {
    let hasCaughtUp: boolean | Error = false;
    let caughtUp: Promise<boolean | Error> | undefined;
    for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs *= 2) {
      const found = await this.transport.ask('audit.endedRun', { id });
      if (found) return found.ended && this.open(found.ended);
      if (hasCaughtUp instanceof Error) throw hasCaughtUp;
      if (hasCaughtUp) return undefined;
      caughtUp ??= this.catchingUp.add(null).then(
        () => true,
        (error: unknown) => error as Error,
      );
      hasCaughtUp = await within(pauseMs, caughtUp, () => false);
    }
  }

  private open({ data, personal }: { data: RunData; personal: string }): RunRecord {
    return {
      data,
      personal: this.sealer.open(personal, personalOwner(data.id)) as RunPersonal,
      internal: {},
    };
  }

  private async catchUp(): Promise<void> {
    if (!(await this.outbox.reaches('audit.log', 'runs', Date.now() + CATCH_UP_MS)))
      throw new Problem('unavailable', because('service.no_answer', { service: 'audit' }));
  }
}
