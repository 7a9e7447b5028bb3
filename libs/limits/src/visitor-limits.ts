import { Injectable } from '@nestjs/common';
import { type Caller, faultAt, Problem, type VisitorCaller } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { stringifyJson } from '@wakil/json';
import { because } from '@wakil/phrases';
import { type Limits, Settings } from '@wakil/settings';
import { RateLimit } from './rate-limit';

/** Sizes count in whole kilobytes, since even an empty thing takes room once it is on record. */
const UNIT = 1024;
const unitsIn = (bytes: number) => Math.ceil(bytes / UNIT);
const bytesIn = (value: unknown) => Buffer.byteLength(stringifyJson(value ?? null));

/** A limit for each session, and one that is several times as high for each address. */
class Allowance {
  private readonly bySession: RateLimit;
  private readonly byAddress: RateLimit;

  /** `variable` sets the limit, and `code` says what it counts. */
  constructor(
    db: Database,
    times: number,
    rate: {
      variable: string;
      limit: number;
      seconds: number;
      code: 'limit.requests' | 'limit.sent' | 'limit.results';
    },
  ) {
    const { variable, seconds, code } = rate;
    const limitFor = (holder: string, limit: number) =>
      new RateLimit(db, {
        id: `${variable} ${holder}`,
        limit,
        seconds,
        reason: because(code, { limit, per: holder, variable }),
      });
    this.bySession = limitFor('session', rate.limit);
    this.byAddress = limitFor('address', rate.limit * times);
  }

  of({ id, address }: VisitorCaller): [RateLimit, string][] {
    const own: [RateLimit, string] = [this.bySession, id];
    return address === undefined ? [own] : [own, [this.byAddress, address]];
  }
}

/** Bounds what visitors can make a service do and store. Keys are the company's own, and are not limited. */
@Injectable()
export class VisitorLimits {
  private readonly limits: Limits;
  private readonly requests: Allowance;
  private readonly sent: Allowance;
  private readonly results: Allowance;
  private readonly running = new Map<string, number>();

  constructor(db: Database, { limits }: Settings) {
    this.limits = limits;
    const times = limits.sessionsPerAddress;
    this.requests = new Allowance(db, times, {
      variable: 'WAKIL_MAX_REQUESTS_PER_MINUTE',
      limit: limits.requestsPerMinute,
      seconds: 60,
      code: 'limit.requests',
    });
    this.sent = new Allowance(db, times, {
      variable: 'WAKIL_MAX_SENT_BYTES_PER_HOUR',
      limit: unitsIn(limits.sentBytesPerHour),
      seconds: 3600,
      code: 'limit.sent',
    });
    this.results = new Allowance(db, times, {
      variable: 'WAKIL_MAX_RESULT_BYTES_PER_HOUR',
      limit: unitsIn(limits.resultBytesPerHour),
      seconds: 3600,
      code: 'limit.results',
    });
  }

  async admitRequest(caller: Caller): Promise<void> {
    if (caller.kind === 'visitor') for (const [rate, name] of this.requests.of(caller)) await rate.take(name);
  }

  /** For a message or for arguments, which are about to be stored. */
  async admitInput(caller: Caller, input: unknown): Promise<void> {
    if (caller.kind === 'visitor') await this.admitBytes(caller, bytesIn(input));
  }

  async admitArgs(caller: Caller, args: object | undefined): Promise<void> {
    if (caller.kind !== 'visitor') return;
    const most = this.limits.visitorArgsBytes;
    const bytes = bytesIn(args);
    if (bytes > most)
      throw Problem.of('request_too_large', [
        faultAt('args', because('limit.args_too_large', { limit: most })),
      ]);
    await this.admitBytes(caller, bytes);
  }

  /** For a result that is about to be stored. */
  async admitResult(visitor: VisitorCaller, result: unknown): Promise<void> {
    const units = unitsIn(bytesIn(result));
    for (const [rate, name] of this.results.of(visitor)) await rate.takeAny(name, units);
  }

  /** Each run in flight may hold a whole reply in this process's memory. */
  async inFlight<T>(caller: Caller, run: () => Promise<T>): Promise<T> {
    if (caller.kind !== 'visitor') return run();
    const { runsAtOnce, sessionsPerAddress } = this.limits;
    const holders = new Map([[caller.id, runsAtOnce]]);
    if (caller.address !== undefined) holders.set(caller.address, runsAtOnce * sessionsPerAddress);
    for (const [name, most] of holders)
      if ((this.running.get(name) ?? 0) >= most)
        throw new Problem('rate_limited', because('limit.runs_at_once', { limit: most }));
    this.countRunning(holders.keys(), 1);
    return run().finally(() => this.countRunning(holders.keys(), -1));
  }

  private async admitBytes(visitor: VisitorCaller, bytes: number): Promise<void> {
    // A visitor who has used up the limit on results may start nothing that would add to them.
    for (const [rate, name] of this.results.of(visitor)) rate.check(name);
    for (const [rate, name] of this.sent.of(visitor)) await rate.take(name, unitsIn(bytes));
  }

  private countRunning(names: Iterable<string>, change: number): void {
    for (const name of names) {
      const count = (this.running.get(name) ?? 0) + change;
      if (count) this.running.set(name, count);
      else this.running.delete(name);
    }
  }
}
