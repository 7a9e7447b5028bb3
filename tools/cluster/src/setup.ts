import { StartupError } from '@wakil/settings';
import { CHROMIUM_ADVICE, findChromium } from './components/chromium';
import { findFirefox, FIREFOX_ADVICE } from './components/firefox';
import { installFromDebian } from './components/install-from-debian';
import { installMissing } from './components/install';
import { dockerAnswers } from './components/prerequisites';
import { RECIPES } from './components/recipes';
import { runCommand } from './processes/command';

await runCommand(async () => {
  await installFromDebian();
  const chromium = findChromium();
  console.log(chromium ? `Chromium is ${chromium}` : CHROMIUM_ADVICE);
  const firefox = findFirefox();
  console.log(firefox ? `Firefox is ${firefox}` : FIREFOX_ADVICE);

  const missing = RECIPES.filter(({ component }) => !component.installed);
  const advice = [...new Set(missing.flatMap(({ needs }) => needs))]
    .filter((need) => !need.isMet())
    .map((need) => `\n- ${need.advice}`)
    .join('');
  if (!advice) {
    await installMissing(RECIPES);
    for (const { component } of RECIPES) console.log(`${component.name} is in ${component.dir}`);
  } else if (dockerAnswers()) {
    console.log(
      `Most cluster tests will use Docker. \`npm run cluster\` and the other tests need more:${advice}`,
    );
  } else {
    throw new StartupError(`PostgreSQL and Kafka need a running Docker engine, or else these:${advice}`);
  }
});
