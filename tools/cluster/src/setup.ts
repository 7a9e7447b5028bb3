import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { StartupError } from '@wakil/settings';
import { CHROMIUM_ADVICE, findChromium, installChromium } from './components/chromium';
import { cacheDir } from './components/components';
import { dockerAnswers } from './components/prerequisites';
import { RECIPES } from './components/recipes';
import { runCommand } from './processes/command';
import { waitForFolder } from './processes/folder-lock';

async function installMissing(): Promise<void> {
  // Whatever the caller's umask is, `nobody` must be able to read what root installs.
  process.umask(0o022);
  const unlock = await waitForFolder(cacheDir());
  for (const recipe of RECIPES) {
    const { component } = recipe;
    if (component.installed) continue;
    console.log(`Getting ${component.name}...`);
    rmSync(component.dir, { recursive: true, force: true });
    mkdirSync(component.dir);
    await recipe.install(component.dir);
    writeFileSync(component.stamp, '');
  }
  unlock();
}

await runCommand(async () => {
  await installChromium();
  const chromium = findChromium();
  console.log(chromium ? `Chromium is ${chromium}` : CHROMIUM_ADVICE);

  const advice = RECIPES.filter(({ component }) => !component.installed)
    .flatMap(({ needs }) => needs)
    .filter((need) => !need.isMet())
    .map((need) => `\n- ${need.advice}`)
    .join('');
  if (!advice) {
    await installMissing();
    for (const { component } of RECIPES) console.log(`${component.name} is in ${component.dir}`);
  } else if (dockerAnswers()) {
    console.log(`The tests will use Docker, and need nothing else. \`npm run cluster\` needs more:${advice}`);
  } else {
    throw new StartupError(`PostgreSQL and Kafka need a running Docker engine, or else these:${advice}`);
  }
});
