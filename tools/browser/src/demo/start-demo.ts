import { createClient } from '@wakil/client';
import { Program, startServices, startTestInfrastructure } from '@wakil/cluster';
import { DemoState, loadExamples, startSampleApi } from '@wakil/demo';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs what `npm start` runs, and reads from its output where to go. */
export async function startDemo(env: object = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'wakil-demo-'));
  const program = new Program('The demo', process.execPath, ['dist/tools/demo/src/main.js'], {
    env: {
      ...process.env,
      WAKIL_MODEL_URL: '',
      WAKIL_MODEL: '',
      WAKIL_PORT: '0',
      WAKIL_ADMIN_KEY: process.env.E2E_ADMIN_KEY,
      WAKIL_DATA_DIR: dataDir,
      ...env,
    },
  });
  const output = await program.until((text) => (text.includes('Ctrl-C') ? text : undefined));
  const after = (label: string) => new RegExp(`${label} +(\\S+)`).exec(output)![1]!;
  async function stop() {
    await program.stop();
    rmSync(dataDir, { recursive: true });
  }
  return {
    wakil: after('ready at'),
    shop: after('Shop'),
    japanese: after('Japanese'),
    bank: after('Bank'),
    studio: after('Studio'),
    shopKey: after('Shop key'),
    stop,
  };
}

export type Demo = Awaited<ReturnType<typeof startDemo>>;

/** The demo's shop, on separate services over PostgreSQL and Kafka. */
export async function startDemoOnKafka() {
  const dataDir = mkdtempSync(join(tmpdir(), 'wakil-demo-'));
  const key = process.env.E2E_ADMIN_KEY!;
  let announce!: (url: string) => void;
  const sample = await startSampleApi({ wakilUrl: new Promise((resolve) => (announce = resolve)) });
  const infrastructure = await startTestInfrastructure();
  const services = await startServices({
    ...infrastructure,
    port: 0,
    env: { WAKIL_ADMIN_KEY: key, WAKIL_MASTER_KEY: 'k'.repeat(32), WAKIL_PRIVATE_ORIGINS: sample.url },
    logDir: '.cache/cluster-test-logs/demo',
  });
  async function stop() {
    await services.stop();
    await Promise.all([infrastructure.stop(), sample.stop()]);
    rmSync(dataDir, { recursive: true });
  }
  try {
    await loadExamples(
      createClient(services.url, () => key),
      new DemoState(dataDir),
      sample,
    );
  } catch (error) {
    await stop();
    throw error;
  }
  announce(services.url);
  return { wakil: services.url, shop: `${sample.url}/`, stop };
}
