import { startStandalone } from '@wakil/cluster';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { prepareDataFolder } from './data-folder';
import { onTeardown, prepareEnvironment } from './environment';

export default async function start(): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'wakil-e2e-'));
  onTeardown(() => rmSync(dataDir, { recursive: true }));
  await prepareDataFolder(dataDir);
  const env = {
    ...(await prepareEnvironment()),
    WAKIL_DATA_DIR: dataDir,
    WAKIL_PORT: '0',
    DATABASE_URL: '',
    KAFKA_BROKERS: '',
  };
  const wakil = await startStandalone({
    env,
    onOutput: (text: string) => /ERROR|WARN/.test(text) && process.stderr.write(text),
  });
  onTeardown(() => wakil.stop());
  process.env.E2E_URL = wakil.url;
}
