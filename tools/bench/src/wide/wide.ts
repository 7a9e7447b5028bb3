import { StartupError } from '@wakil/settings';
import { Option, program } from 'commander';
import { join } from 'node:path';
import type { Bench } from '../measuring/bench';
import { scratchFolder } from '../works/wakil';
import { actions } from './actions';
import { agents } from './agents';
import { backup } from './backup';
import { channels } from './channels';
import { decisions } from './decisions';
import { flows } from './flows';
import { importsFrom } from './imports';
import { emptyPlace, Installation } from './installation';
import { inbox } from './inbox';
import { hybrid, sync, uploads } from './knowledge';
import { limits, lookups } from './policies';
import { log } from './log';
import type { Part } from './part';
import { sessions } from './sessions';
import { signing } from './signing';
import { Table } from './table';
import { teams } from './teams';
import { webhooks } from './webhooks';

const PARTS = {
  actions,
  agents,
  teams,
  flows,
  lookups,
  limits,
  decisions,
  inbox,
  channels,
  webhooks,
  signing,
  sessions,
  log,
  sync,
  uploads,
  hybrid,
  backup,
};

interface Options {
  parts?: string;
  descriptions?: string;
  database?: string;
  scale: number;
}

program
  .option('--parts <names>', `of wide, comma-separated: imports, ${Object.keys(PARTS).join(', ')}`)
  .option('--descriptions <folder>', 'of OpenAPI descriptions, which imports needs')
  .addOption(new Option('--database <name>', 'for every part of wide').choices(['pglite', 'postgres']))
  .option('--scale <factor>', 'for the sizes in wide', Number, 1);

function chosenParts({ parts, descriptions }: Options): Part[] {
  const all: Record<string, Part | undefined> = PARTS;
  return (parts?.split(',') ?? ['imports', ...Object.keys(PARTS)]).map((name) => {
    if (name === 'imports' && descriptions) return importsFrom(descriptions);
    if (name === 'imports') throw new StartupError('Give --descriptions, or name other --parts.');
    const part = all[name];
    if (!part) throw new StartupError(`wide has no part "${name}". --help lists them.`);
    const scaled = (size: number) => Math.round(size * program.opts<Options>().scale);
    return { ...part, sizes: [scaled(part.sizes[0]), scaled(part.sizes[1])] };
  });
}

/** Times every other feature, small and ten times large. Tables go to standard output, as Markdown. */
export async function wide(bench: Bench, postgresUrl: string): Promise<void> {
  const options = program.opts<Options>();
  for (const { title, sizes, onPostgres, measure } of chosenParts(options)) {
    const databaseUrl = (options.database ? options.database === 'postgres' : onPostgres)
      ? postgresUrl
      : undefined;
    const name = `${title}, on ${databaseUrl ? 'PostgreSQL' : 'PGlite'}`;
    const table = new Table(
      name,
      sizes.map((size) => size.toLocaleString('en')),
      join(scratchFolder(bench), 'holds'),
    );
    const [started, installed] = [performance.now(), [] as Installation[]];
    async function install(env?: Record<string, string>): Promise<Installation> {
      const wakil = await Installation.start(bench, {
        ...(await emptyPlace(bench, databaseUrl)),
        BENCH_HOLDS: table.holdsFile,
        ...env,
      });
      installed.push(wakil);
      return wakil;
    }
    await measure({ bench, table, databaseUrl, install }, sizes);
    for (const wakil of installed) await wakil.stop();
    console.log(`\n${table.toString()}\n`);
    console.error(`  That took ${((performance.now() - started) / 1000).toFixed(0)} s.`);
  }
}
