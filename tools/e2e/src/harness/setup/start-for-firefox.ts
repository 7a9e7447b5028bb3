import { findFirefox, FIREFOX_ADVICE } from '@wakil/cluster';
import startStandalone from './start-standalone';

export default async function start(): Promise<void> {
  const firefox = findFirefox();
  if (!firefox) throw new Error(FIREFOX_ADVICE);
  process.env.E2E_FIREFOX = firefox;
  // Every test's visitor comes from the same address.
  process.env.WAKIL_MAX_SESSIONS_PER_MINUTE = '1000';
  await startStandalone();
}
