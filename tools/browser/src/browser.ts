import { FIREFOX_ENVIRONMENT, FIREFOX_LOOPBACK_ONLY, LOOPBACK_ONLY } from '@wakil/cluster';
import { type Browser, type BrowserContextOptions, chromium, firefox, type Page } from 'playwright-core';

export const isFirefox = !!process.env.E2E_FIREFOX;
export const ENGINE = isFirefox ? firefox : chromium;

/** A stock Firefox is driven over WebDriver BiDi, and takes what its visitor prefers only as it starts. */
const firefoxLaunch = (isDark: boolean) => ({
  channel: 'moz-firefox',
  executablePath: process.env.E2E_FIREFOX,
  env: { ...process.env, ...FIREFOX_ENVIRONMENT },
  firefoxUserPrefs: {
    ...FIREFOX_LOOPBACK_ONLY,
    'browser.chrome.site_icons': false,
    'ui.prefersReducedMotion': 1,
    'ui.systemUsesDarkTheme': Number(isDark),
    // Each page is a window, and these would start more processes for each.
    'fission.autostart': false,
    'dom.ipc.processPrelaunch.enabled': false,
    'browser.newtab.preload': false,
  },
});

export const LAUNCH = isFirefox
  ? firefoxLaunch(false)
  : { executablePath: process.env.E2E_CHROMIUM, args: LOOPBACK_ONLY };

/** Firefox reports a failed request as a page's error, even if the page has caught it. */
const FAILED_REQUEST = /^The Same Origin Policy disallows .*CORS request did not succeed/;

export const DESKTOP = { viewport: { width: 1280, height: 820 } };
export const PHONE = {
  viewport: { width: 390, height: 780 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** One browser for the tests of a file. Call it outside any test. A page's uncaught error fails its test. */
export function useBrowser() {
  let browser: Browser;
  let darkFirefox: Browser | undefined;
  const uncaught: string[] = [];
  beforeAll(async () => (browser = await ENGINE.launch(LAUNCH)));
  afterAll(() => Promise.all([browser?.close(), darkFirefox?.close()]));
  afterEach(async () => {
    const contexts = [...browser.contexts(), ...(darkFirefox?.contexts() ?? [])];
    await Promise.all(contexts.map((context) => context.close()));
    expect(uncaught.splice(0).filter((message) => !FAILED_REQUEST.test(message))).toEqual([]);
  });

  return {
    /** A page in a profile of its own, until the test ends. `page.context().newPage()` is a second tab. */
    async newPage(options: BrowserContextOptions = {}): Promise<Page> {
      const isDarkFirefox = isFirefox && options.colorScheme === 'dark';
      const chosen = isDarkFirefox ? (darkFirefox ??= await firefox.launch(firefoxLaunch(true))) : browser;
      const context = await chosen.newContext({ ...DESKTOP, reducedMotion: 'reduce', ...options });
      context.setDefaultTimeout(20_000);
      context.on('weberror', (error) => uncaught.push(error.error().message));
      return context.newPage();
    },
  };
}

/** Saves what the page shows in .cache/screenshots, for people to look at. No test reads the pictures. */
export async function screenshot(page: Page, name: string): Promise<void> {
  if (process.env.WAKIL_SCREENSHOTS === 'off') return;
  await page.screenshot({
    path: `.cache/screenshots/${name}${isFirefox ? '-firefox' : ''}.png`,
    animations: 'disabled',
    caret: 'initial',
  });
}
