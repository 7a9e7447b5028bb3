import { runCommand, startPostgresIn } from '@wakil/cluster';
import { Argument, program } from 'commander';
import { cpus } from 'node:os';
import { Bench } from './measuring/bench';
import { printTargets } from './measuring/targets';
import { WORKS } from './all-works';
import { scratchFolder } from './works/wakil';

const names = Object.keys(WORKS);
program
  .name('npm run bench --')
  .addArgument(
    new Argument('[works...]').choices(names).default(
      names.filter((name) => !['soak', 'wide', 'against'].includes(name)),
      'all but soak, wide and against',
    ),
  )
  .option('--seconds <seconds>', 'of each measure', Number, 10)
  .parse();

await runCommand(async (teardown) => {
  console.log(`${cpus().length} cores of ${cpus()[0]?.model ?? ''}, Node ${process.version}`);
  const bench = new Bench(teardown, program.opts<{ seconds: number }>().seconds);
  const databaseUrl = await startPostgresIn(scratchFolder(bench), teardown);
  await bench.begin(databaseUrl);
  for (const name of program.processedArgs[0] as string[]) await WORKS[name]?.(bench, databaseUrl);
  printTargets(bench);
  await teardown.run();
});
