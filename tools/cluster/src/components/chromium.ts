import { Variables } from '@wakil/settings';
import { run } from '../processes/run';
import { isRoot } from './components';
import { output } from './prerequisites';

/** Chromium without its window. The whole one draws an address bar for each test, even when it is headless. */
const HEADLESS = 'chromium-headless-shell';
const PACKAGES = [HEADLESS, 'fonts-noto-cjk'];

export const CHROMIUM_ADVICE =
  'Chromium is missing. Run `npm run setup` as root on Debian, install it yourself ' +
  `(\`apt install ${PACKAGES.join(' ')}\`), or set WAKIL_CHROMIUM to the path of Chromium or Chrome.`;

/** Arguments by which no name resolves, so neither a page nor Chromium's own services reach past this machine. */
export const LOOPBACK_ONLY = [
  '--disable-background-networking',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

/** The program that WAKIL_CHROMIUM names, or else the first on PATH. */
export function findChromium(): string | undefined {
  const chosen = new Variables(process.env).text('WAKIL_CHROMIUM');
  return (chosen ? [chosen] : [HEADLESS, 'chromium', 'chromium-browser', 'google-chrome'])
    .map((name) =>
      output('sh', '-c', 'p=$(command -v "$1") && test -x "$p" && echo "$p"', 'sh', name)?.trim(),
    )
    .find(Boolean);
}

/** Installs Debian's build, and fonts for Japanese, where this user can. */
export async function installChromium(): Promise<void> {
  if (!isRoot() || !output('apt-get', '--version')) return;
  const missing = [!findChromium(), !output('fc-list', ':lang=ja')];
  const packages = PACKAGES.filter((_, index) => missing[index]);
  if (!packages.length) return;
  console.log(`Getting ${packages.join(' and ')}...`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get', ['update'], { env });
  await run('apt-get', ['install', '--yes', '--no-install-recommends', ...packages], { env });
}
