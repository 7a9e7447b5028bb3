import { FIREFOX_ENVIRONMENT, FIREFOX_LOOPBACK_ONLY, LOOPBACK_ONLY } from '@wakil/cluster';
import { type Browser, type BrowserContextOptions, chromium, firefox, type Page } from 'playwright-core';

export const isFirefox = !!process.env.E2E_FIREFOX;
export const ENGINE = isFirefox ? firefox : chromium;
export const LAUNCH = isFirefox
  ? {
      // A stock Firefox, over WebDriver BiDi.
      channel: 'moz-firefox',
      executablePath: process.env.E2E_FIREFOX,
      firefoxUserPrefs: FIREFOX_LOOPBACK_ONLY,
      env: { ...process.env, ...FIREFOX_ENVIRONMENT },
    }
  : { executablePath: process.env.E2E_CHROMIUM, args: LOOPBACK_ONLY };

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
  const uncaught: string[] = [];
  beforeAll(async () => (browser = await ENGINE.launch(LAUNCH)));
  afterAll(() => browser?.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(uncaught.splice(0)).toEqual([]);
  });

  return {
    /** A page in a profile of its own, until the test ends. `page.context().newPage()` is a second tab. */
    async newPage(options: BrowserContextOptions = {}): Promise<Page> {
      const context = await browser.newContext({ ...DESKTOP, reducedMotion: 'reduce', ...options });
      context.setDefaultTimeout(20_000);
      context.on('weberror', (error) => uncaught.push(error.error().message));
      return context.newPage();
    },
  };
}

/** Saves what the page shows in .cache/screenshots, for people to look at. */
export async function screenshot(page: Page, name: string): Promise<void> {
  await page.screenshot({
    path: `.cache/screenshots/${name}${isFirefox ? '-firefox' : ''}.png`,
    animations: 'disabled',
    caret: 'initial',
  });
}
