import { freePort, Program, type Teardown } from '@wakil/cluster';
import pg from 'pg';
import { KEY } from '../outside/job';
import { type Call, forSeconds, load, type Times } from './load';
import { cpuMsOf, descendantsOf, residentMbOf } from './processes';

export interface Served {
  url: string;
  pid: number;
  readyMs: number;
  stop: () => Promise<void>;
  /** Notes where the log stands. What it gives waits until the log has that many more entries. */
  logFromNow?: () => Promise<(more: number) => Promise<void>>;
}

interface Launch {
  command?: string;
  args: string[];
  env?: Record<string, string>;
  /** For a program that does not read it from the environment. */
  port?: number;
  /** Any answer will do unless this is given. */
  readyAt?: string;
}

export type Figures = Times & { perSecond?: number; cpuMs?: number; residentMb?: number; readyMs?: number };

const COLUMNS: [title: string, name: keyof Figures, digits: number][] = [
  ['calls/s', 'perSecond', 0],
  ['p50 ms', 'p50', 2],
  ['p99 ms', 'p99', 2],
  ['CPU ms', 'cpuMs', 3],
  ['RSS MB', 'residentMb', 0],
  ['ready ms', 'readyMs', 0],
];

const printRow = (name: string, cells: string[]) =>
  console.log(name.padEnd(36) + cells.map((cell) => cell.padStart(10)).join(''));

/** Starts servers beside one upstream, and measures them. */
export class Bench {
  readonly figures = new Map<string, Figures>();
  /** Those that were taken round by round. */
  readonly ratios = new Map<string, number>();
  upstream = '';
  private upstreamPid = 0;
  private databaseUrl = '';

  constructor(
    readonly teardown: Teardown,
    readonly seconds: number,
  ) {}

  async begin(databaseUrl: string): Promise<void> {
    this.databaseUrl = databaseUrl;
    ({ url: this.upstream, pid: this.upstreamPid } = await this.serve({
      args: ['dist/tools/bench/src/outside/upstream.js'],
    }));
    printRow(
      '',
      COLUMNS.map(([title]) => title),
    );
  }

  async serve({ command = process.execPath, args, env, readyAt, ...launch }: Launch): Promise<Served> {
    const port = String(launch.port ?? (await freePort()));
    const url = `http://127.0.0.1:${port}`;
    const given = { PORT: port, WAKIL_PORT: port, BENCH_KEY: KEY, BENCH_UPSTREAM: this.upstream, ...env };
    const started = performance.now();
    const program = new Program(args.join(' '), command, args, { env: { ...process.env, ...given } });
    const stop = () => program.stop();
    this.teardown.add(stop);
    await program.until(() =>
      fetch(url + (readyAt ?? '/')).then(
        ({ ok }) => ok || !readyAt,
        () => false,
      ),
    );
    return { url, pid: program.pid as number, readyMs: performance.now() - started, stop };
  }

  /** CPU is that of every server that runs, PostgreSQL and Kafka too, but not the upstream's or the load's. */
  async measure(
    name: string,
    call: Call,
    callers: number,
    served?: Served,
    seconds = this.seconds,
  ): Promise<Figures> {
    const cpuMs = () => cpuMsOf(descendantsOf(process.pid).filter((pid) => pid !== this.upstreamPid));
    const logged = await served?.logFromNow?.();
    const [cpuBefore, started] = [cpuMs(), performance.now()];
    const times = await load(call, callers, forSeconds(seconds));
    await logged?.(times.calls);
    const perSecond = (times.calls * 1000) / (performance.now() - started);
    const costs = served && {
      cpuMs: (cpuMs() - cpuBefore) / times.calls,
      residentMb: residentMbOf([served.pid, ...descendantsOf(served.pid)]),
      readyMs: served.readyMs,
    };
    const figures = { ...times, perSecond, ...costs };
    if (name) this.note(name, figures);
    return figures;
  }

  note(name: string, figures: Figures): void {
    this.figures.set(name, figures);
    printRow(
      name,
      COLUMNS.map(([, column, digits]) => figures[column]?.toFixed(digits) ?? ''),
    );
  }

  /** Warms up for as long as one measure takes, and then measures with each number of connections. */
  async compare(name: string, call: Call, served?: Served, connections = [32, 1]): Promise<void> {
    await this.measure('', call, connections[0] as number, served);
    await this.checkpoint();
    for (const callers of connections) await this.measure(`${name}, ${callers}`, call, callers, served);
  }

  /** So that every server meets PostgreSQL as it is in service: reusing its log's files, and not making new ones. */
  private checkpoint(): Promise<void> {
    return this.query('CHECKPOINT');
  }

  /** A new database on the same server, by its URL. */
  async createDatabase(name: string): Promise<string> {
    await this.query(`CREATE DATABASE ${name}`);
    return Object.assign(new URL(this.databaseUrl), { pathname: name }).href;
  }

  private async query(sql: string): Promise<void> {
    const client = new pg.Client(this.databaseUrl);
    await client.connect();
    await client.query(sql);
    await client.end();
  }
}
