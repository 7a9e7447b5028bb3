import { findBrowser } from './find-browser';

/** Chromium without its window. The whole one draws an address bar for each test, even when it is headless. */
export const HEADLESS_CHROMIUM = 'chromium-headless-shell';

export const CHROMIUM_ADVICE =
  'Chromium is missing. Run `npm run setup` as root on Debian, install it yourself ' +
  `(\`apt install ${HEADLESS_CHROMIUM} fonts-noto-cjk\`), or set WAKIL_CHROMIUM to the path of Chromium or Chrome.`;

/** Arguments by which no name resolves, so neither a page nor Chromium's own services reach past this machine. */
export const LOOPBACK_ONLY = [
  '--disable-background-networking',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

export const findChromium = (): string | undefined =>
  findBrowser('WAKIL_CHROMIUM', [HEADLESS_CHROMIUM, 'chromium', 'chromium-browser', 'google-chrome']);
