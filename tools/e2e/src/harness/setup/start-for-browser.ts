import { CHROMIUM_ADVICE, findChromium } from '@wakil/cluster';
import startStandalone from './start-standalone';

export default async function start(): Promise<void> {
  const chromium = findChromium();
  if (!chromium) throw new Error(CHROMIUM_ADVICE);
  process.env.E2E_CHROMIUM = chromium;
  // Every test's visitor comes from the same address.
  process.env.WAKIL_MAX_SESSIONS_PER_MINUTE = '1000';
  await startStandalone();
}
