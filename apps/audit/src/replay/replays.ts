import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import {
  type Action,
  personalOwner,
  type Replay,
  type ReplayedRun,
  type ReplayQuery,
  type RunData,
  type RunPersonal,
} from '@wakil/contracts';
import { Transport } from '@wakil/messaging';
import { policyOf } from '@wakil/rules';
import { Sealer } from '@wakil/sealing';
import { setImmediate } from 'node:timers/promises';
import { In, Like, Repository } from 'typeorm';
import { EntryRow } from '../storage/entry.entity';
import { LoggedRunRow } from '../storage/logged-run.entity';
import { type Moment, replayMoment, type Verdict } from './replay-run';

const MAX_RUNS = 1000;
const BYTES_PER_READ = 256 * 1024;
const ENTRY_BYTES = 1024;
const ERASED: Verdict = { verdict: 'cannot_tell', gap: { reason: 'erased' } };

const SIZES = `
  SELECT subject, sum(${ENTRY_BYTES} + coalesce(octet_length(personal), 0))::float8 AS bytes
  FROM audit.entries WHERE subject = ANY($1) GROUP BY subject`;

/** Tries a draft's rules on the log. It gives way to other requests after each entry and each evaluation. */
@Injectable()
export class Replays {
  constructor(
    @InjectRepository(LoggedRunRow) private readonly runs: Repository<LoggedRunRow>,
    @InjectRepository(EntryRow) private readonly entries: Repository<EntryRow>,
    private readonly sealer: Sealer,
    private readonly transport: Transport,
  ) {}

  async replay(query: ReplayQuery): Promise<Replay> {
    const newest = await this.newestRuns(query);
    const {
      agent,
      args,
      versions,
      firstVersion = Infinity,
    } = await this.transport.ask('config.actionHistory', {
      ...query,
      from: newest.at(-1)?.startedAt,
    });
    const policy = policyOf(agent, agent.actions?.[0] as Action, args);
    const runs = newest.filter(({ agentVersion }) => agentVersion >= firstVersion);
    const items: ReplayedRun[] = [];
    for await (const { run, moments } of this.withMoments(runs)) {
      let verdict = moments.length ? undefined : ERASED;
      for (const moment of moments) {
        verdict ??= replayMoment(policy, moment, versions);
        await setImmediate();
      }
      const { id, startedAt, status, refusedBy } = run;
      if (verdict) items.push({ id, startedAt, status, refusedBy, ...verdict });
    }
    const refused = items.filter(({ verdict }) => verdict === 'refused').length;
    const [passed, cannotTell] = [runs.length - items.length, items.length - refused];
    return { runs: runs.length, passed, refused, cannotTell, items };
  }

  private async newestRuns({ agentId, actionId }: ReplayQuery): Promise<RunData[]> {
    await this.transport.catchUp('action');
    const rows = await this.runs.find({
      select: { id: true, data: true },
      where: { agentId, actionId, preview: false },
      order: { id: 'DESC' },
      take: MAX_RUNS,
    });
    return rows.flatMap(({ data }) => data ?? []);
  }

  private async *withMoments(runs: RunData[]): AsyncIterable<{ run: RunData; moments: Moment[] }> {
    for (const some of await this.inBatches(runs)) {
      const entries = await this.entries.find({
        select: { id: true, subject: true, personal: true },
        where: { subject: In(some.map(({ id }) => id)), type: Like('wakil.run.%') },
        order: { sequence: 'ASC' },
      });
      for (const run of some) {
        const own = entries.filter(({ subject }) => subject === run.id);
        yield { run, moments: await this.momentsOf(run, own) };
      }
    }
  }

  /** By size, since a run's entries can hold large results. */
  private async inBatches(runs: RunData[]): Promise<RunData[][]> {
    const rows = await this.entries.query<{ subject: string; bytes: number }[]>(SIZES, [
      runs.map(({ id }) => id),
    ]);
    const sizes = new Map(rows.map(({ subject, bytes }) => [subject, bytes]));
    const batches: RunData[][] = [];
    let filled = Infinity;
    for (const run of runs) {
      const bytes = sizes.get(run.id) ?? 0;
      if (filled + bytes > BYTES_PER_READ) {
        batches.push([]);
        filled = 0;
      }
      batches.at(-1)?.push(run);
      filled += bytes;
    }
    return batches;
  }

  /** Each check of its policy, or its start if it had none. An erased run has no moment. */
  private async momentsOf({ id, startedAt }: RunData, entries: EntryRow[]): Promise<Moment[]> {
    const checked: Moment[] = [];
    let start: Moment | undefined;
    for (const { personal } of entries) {
      if (!personal) return [];
      const { args, checks } = this.sealer.open(personal, personalOwner(id)) as RunPersonal;
      start ??= { args, now: startedAt };
      if (checks && !checks.lookups?.settle) checked.push({ ...checks, args });
      await setImmediate();
    }
    return checked.length || !start ? checked : [start];
  }
}
