import { StartupError } from '@wakil/settings';
import { CHROMIUM_ADVICE, findChromium, installChromium } from './components/chromium';
import { installMissing } from './components/install';
import { dockerAnswers } from './components/prerequisites';
import { RECIPES } from './components/recipes';
import { runCommand } from './processes/command';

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
    await installMissing(RECIPES);
    for (const { component } of RECIPES) console.log(`${component.name} is in ${component.dir}`);
  } else if (dockerAnswers()) {
    console.log(`The tests will use Docker, and need nothing else. \`npm run cluster\` needs more:${advice}`);
  } else {
    throw new StartupError(`PostgreSQL and Kafka need a running Docker engine, or else these:${advice}`);
  }
});
