import { Program } from '@wakil/cluster';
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
      WAKIL_DATA_DIR: dataDir,
      ...env,
    },
  });
  const output = await program.until((text) => (text.includes('Ctrl-C') ? text : undefined));
  const [wakil, shop, bank] = ['ready at', 'Shop', 'Bank'].map(
    (label) => new RegExp(`${label} +(http\\S+)`).exec(output)![1],
  );
  async function stop() {
    await program.stop();
    rmSync(dataDir, { recursive: true });
  }
  return { wakil, shop, bank, stop };
}
