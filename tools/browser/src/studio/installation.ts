import { type Standalone, startStandalone } from '@wakil/cluster';
import { Client, prepareDataFolder, useUpstream } from '@wakil/e2e';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContextOptions } from 'playwright-core';
import { useBrowser } from '../browser';
import { Studio } from './studio';

export const ANA = { name: 'Ana', email: 'ana@example.com', password: 'correct horse battery' };

/** A Wakil of its own, with no data, and the company's API. Call it outside any test. */
export function useInstallation(settings: (origin: string) => object = () => ({})) {
  const [company, browser] = [useUpstream(), useBrowser()];
  const dataDir = mkdtempSync(join(tmpdir(), 'wakil-'));
  let wakil: Standalone;
  beforeAll(async () => {
    await prepareDataFolder(dataDir);
    const env = { WAKIL_DATA_DIR: dataDir, WAKIL_PORT: '0', WAKIL_PRIVATE_ORIGINS: company.origin };
    wakil = await startStandalone({ env: { ...env, ...settings(company.origin) } });
  });
  afterAll(async () => {
    await wakil?.stop();
    rmSync(dataDir, { recursive: true });
  });
  afterEach(() => expect(Studio.faults.splice(0)).toEqual([]));

  async function open(address: string, options?: BrowserContextOptions): Promise<Studio> {
    const studio = Studio.on(await browser.newPage({ viewport: { width: 1366, height: 860 }, ...options }));
    await studio.page.goto(new URL(address, `${wakil.url}/studio/`).href);
    return studio;
  }
  return {
    company,
    browser,
    open,
    firstRunLink: () => /http\S+\/studio\/first-run#\S+/.exec(wakil.output())![0],
    admin: () => new Client(/Admin key.*: (\S+)/.exec(wakil.output())![1], wakil.url),
    async signIn(
      address: string,
      { email, password } = ANA,
      options?: BrowserContextOptions,
    ): Promise<Studio> {
      const studio = await open(address, options);
      await studio.fill({ Email: email, Password: password });
      await studio.press('Sign in');
      await studio.page.getByRole('navigation', { name: 'Main' }).waitFor({ state: 'attached' });
      return studio;
    },
  };
}
