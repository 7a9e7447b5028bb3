import { run } from '../processes/run';
import { findChromium, HEADLESS_CHROMIUM } from './chromium';
import { isRoot } from './components';
import { findFirefox } from './firefox';
import { output } from './prerequisites';

/** Installs Debian's browsers, fonts for Japanese and PgBouncer, where this user can. */
export async function installFromDebian(): Promise<void> {
  if (!isRoot() || !output('apt-get', '--version')) return;
  const found = {
    [HEADLESS_CHROMIUM]: findChromium(),
    'firefox-esr': findFirefox(),
    'fonts-noto-cjk': output('fc-list', ':lang=ja'),
    pgbouncer: output('/usr/sbin/pgbouncer', '--version'),
  };
  const packages = Object.entries(found).flatMap(([name, isThere]) => (isThere ? [] : name));
  if (!packages.length) return;
  console.log(`Getting ${packages.join(' and ')}...`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get', ['update'], { env });
  await run('apt-get', ['install', '--yes', '--no-install-recommends', ...packages], { env });
}
