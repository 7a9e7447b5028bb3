import { type Client, createClient } from '@wakil/client';
import { run } from '@wakil/cluster';
import { type DatabaseServer, openEmbedded, openPostgres } from '@wakil/database';
import { Sealer } from '@wakil/sealing';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { Bench, Served } from '../measuring/bench';
import { KEY } from '../outside/job';
import { MASTER_KEY, settingsFor, STANDALONE, startWakil } from '../works/wakil';

const WATCHED = ['--import', new URL('note-holds.js', import.meta.url).href, ...STANDALONE];

/** The settings of a Wakil with no data: on PGlite, or in a new database beside the one given. */
export async function emptyPlace(bench: Bench, databaseUrl?: string): Promise<Record<string, string>> {
  const env = settingsFor(bench);
  if (!databaseUrl) return env;
  const [name, server] = [`wide_${randomBytes(6).toString('hex')}`, await openPostgres(databaseUrl)];
  await server.pool.query(`CREATE DATABASE ${name}`).finally(() => server.close());
  return { ...env, DATABASE_URL: Object.assign(new URL(databaseUrl), { pathname: name }).href };
}

/** A standalone Wakil that keeps its data over restarts. It has the job's agent, `bench`. */
export class Installation {
  readonly sealer = new Sealer(MASTER_KEY, []);

  private constructor(
    private readonly bench: Bench,
    private readonly env: Record<string, string>,
    private served: Served,
  ) {}

  static async start(bench: Bench, env: Record<string, string>): Promise<Installation> {
    return new Installation(bench, env, await startWakil(bench, WATCHED, env));
  }

  get url(): string {
    return this.served.url;
  }

  get api(): Client {
    return this.apiAs(KEY);
  }

  apiAs(token: string): Client {
    return createClient(this.url, () => token);
  }

  /** Runs `wakil`, which must succeed. Gives the end of what it printed, and how many lines that was. */
  async cli(args: string[], env: Record<string, string> = {}): Promise<{ tail: string; lines: number }> {
    const printed = { tail: '', lines: 0 };
    await run(process.execPath, [STANDALONE[0] as string, ...args], {
      env: { PATH: process.env.PATH, ...this.env, WAKIL_URL: this.url, ...env },
      onOutput(text, stream) {
        if (stream !== 'stdout') return;
        printed.tail = printed.tail.slice(-1000) + text;
        printed.lines += text.split('\n').length - 1;
      },
    });
    return printed;
  }

  stop(): Promise<void> {
    return this.served.stop();
  }

  /** Gives the time from launch to ready. `meanwhile` has the database to itself. */
  async restart(meanwhile?: (pool: DatabaseServer['pool']) => Promise<unknown>): Promise<number> {
    await this.stop();
    if (meanwhile) {
      const { DATABASE_URL: url, WAKIL_DATA_DIR: folder = '' } = this.env;
      const server = await (url ? openPostgres(url) : openEmbedded(join(folder, 'database')));
      await meanwhile(server.pool).finally(() => server.close());
    }
    this.served = await this.bench.serve({ args: WATCHED, env: this.env, readyAt: '/readyz' });
    return this.served.readyMs;
  }
}
