import { runCommand, startPostgresIn } from '@wakil/cluster';
import { Argument, program } from 'commander';
import { cpus } from 'node:os';
import { Bench } from './measuring/bench';
import { scratchFolder } from './works/wakil';
import { WORKS } from './works/works';

const names = Object.keys(WORKS);
program
  .name('npm run bench --')
  .addArgument(
    new Argument('[works...]').choices(names).default(
      names.filter((name) => !['soak', 'wide'].includes(name)),
      'all but soak and wide',
    ),
  )
  .option('--seconds <seconds>', 'of each measure', Number, 10)
  .parse();

/** Calls a second, of one row over another's. */
const RATIOS = [
  ['public, PostgreSQL, 32', 'Mastra workflow, 32'],
  ['public, PostgreSQL, 32', 'floor, 32'],
  ...['public, PGlite, 32', 'MCP, PostgreSQL, 32', 'private, PostgreSQL, 32'].map((row) => [
    row,
    'public, PostgreSQL, 32',
  ]),
  ['public, Kafka, 32', 'Mastra workflow, 32'],
  ['private, Kafka, 32', 'public, Kafka, 32'],
] as [string, string][];

await runCommand(async (teardown) => {
  console.log(`${cpus().length} cores of ${cpus()[0]?.model ?? ''}, Node ${process.version}`);
  const bench = new Bench(teardown, program.opts<{ seconds: number }>().seconds);
  const databaseUrl = await startPostgresIn(scratchFolder(bench), teardown);
  await bench.begin();
  for (const name of program.processedArgs[0] as string[]) await WORKS[name]?.(bench, databaseUrl);
  for (const [over, under] of RATIOS) {
    const ratio = (bench.figures.get(over)?.perSecond ?? NaN) / (bench.figures.get(under)?.perSecond ?? NaN);
    if (ratio) console.log(`${over} is ${ratio.toFixed(2)} times ${under}`);
  }
  await teardown.run();
});
