import { unwrap } from '@wakil/client';
import { CHROMIUM_ADVICE, findChromium, LOOPBACK_ONLY } from '@wakil/cluster';
import { StartupError } from '@wakil/settings';
import { chromium, type Page } from 'playwright-core';
import { KEY } from '../outside/job';
import type { Installation } from './installation';

// For the functions that run in the page.
declare const document: { body: { textContent: string } };
declare const requestAnimationFrame: (then: () => void) => void;

const ACCOUNT = { email: 'builder@example.com', password: KEY };

/** Signs in to the studio, in a Chromium that lasts as long as `use`. `open` waits for a text, and its paint. */
export async function inStudio(
  wakil: Installation,
  use: (open: (address: string, text: string) => Promise<void>, page: Page) => Promise<void>,
): Promise<void> {
  const executablePath = findChromium();
  if (!executablePath) throw new StartupError(CHROMIUM_ADVICE);
  if (!(await unwrap(wakil.api.GET('/v1/staff'))).items.length)
    await unwrap(wakil.api.POST('/v1/staff', { body: { ...ACCOUNT, name: 'Builder', role: 'admin' } }));
  const browser = await chromium.launch({ executablePath, args: LOOPBACK_ONLY });
  try {
    const page = await browser.newPage();
    await page.goto(`${wakil.url}/studio/secrets`);
    await page.locator('input[type=email]').fill(ACCOUNT.email);
    await page.locator('input[type=password]').fill(ACCOUNT.password);
    await page.keyboard.press('Enter');
    await page.locator('table').waitFor();
    await use(async (address, text) => {
      await page.goto(`${wakil.url}/studio/${address}`);
      await shown(page, text);
    }, page);
  } finally {
    await browser.close();
  }
}

/** Looks at each frame, since a locator's own polling backs off and would be timed too. */
export async function shown(page: Page, text: string): Promise<void> {
  await page.waitForFunction((wanted) => document.body.textContent.includes(wanted), text);
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
}
