import { runCommand, Teardown } from '@wakil/cluster';
import { StartupError } from '@wakil/settings';
import { Argument, program } from 'commander';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cluster, standalone } from './faults/targets';
import { FULL, SHORT } from './forms';
import { outageLine, report } from './report';
import { runTrial } from './trial';

const TARGETS = { cluster, standalone };
type Name = keyof typeof TARGETS;

program
  .name('npm run test:faults --')
  .addArgument(
    new Argument('[targets...]').choices(Object.keys(TARGETS)).default(Object.keys(TARGETS), 'both'),
  )
  .option('--short', 'a light load, fewer kills, and generous bounds')
  .option('--seed <seed>', "of the callers' choices and the faults' moments", '1')
  .parse();
const { short, seed } = program.opts<{ short?: boolean; seed: string }>();
const names = program.processedArgs[0] as Name[];
const form = short ? SHORT : FULL;

async function tryTarget(name: Name, all: Teardown): Promise<boolean> {
  const say = (line: string) => console.log(`${name.padEnd(10)} ${line}`);
  const dir = mkdtempSync(join(tmpdir(), `wakil-faults-${name}-`));
  const teardown = new Teardown();
  all.add(teardown.run);
  say(`seed ${seed}; data and logs are in ${dir}, and stay there unless it passes`);
  const { lines, passed } = report(
    await runTrial({ form, seed, dir, teardown, onOutage: (one) => say(outageLine(one)) }, TARGETS[name]),
  );
  lines.forEach(say);
  await teardown.run();
  if (passed) rmSync(dir, { recursive: true });
  return passed;
}

async function tryAll(teardown: Teardown): Promise<boolean[]> {
  if (form.short) return Promise.all(names.map((name) => tryTarget(name, teardown)));
  const results = [];
  for (const name of names) results.push(await tryTarget(name, teardown));
  return results;
}

await runCommand(async (teardown) => {
  const results = await Promise.race([tryAll(teardown), sleep(form.deadlineMs, undefined, { ref: false })]);
  if (!results) throw new StartupError(`Not finished in ${form.deadlineMs / 60_000} minutes.`);
  if (results.includes(false)) throw new StartupError('A promise was broken.');
  console.log(`Every promise was kept (${Math.round(process.uptime())} s).`);
});
