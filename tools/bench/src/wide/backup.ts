import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { logged, scratchFolder } from '../works/wakil';
import { fillLog } from './fill-log';
import { emptyPlace, type Installation } from './installation';
import type { Part } from './part';
import { runOrder } from './shop';

const BETWEEN_RUNS_MS = 20;

async function slowestRunDuring(work: Promise<void>, { api }: Installation): Promise<number> {
  const ended = work.then(() => true);
  let slowest = 0;
  do {
    const started = performance.now();
    await runOrder(api, 'bench', 'get_order');
    slowest = Math.max(slowest, performance.now() - started);
  } while (!(await Promise.race([ended, setTimeout(BETWEEN_RUNS_MS, false)])));
  return slowest;
}

export const backup: Part = {
  title: 'runs in a backup',
  sizes: [3000, 30_000],
  async measure({ bench, table, install, databaseUrl }, sizes) {
    const wakil = await install();
    for (const size of sizes) {
      await fillLog(wakil, size);
      const file = join(scratchFolder(bench), 'backup.gz');
      const rowsOf = async (command: string, env: Record<string, string>) =>
        (JSON.parse((await wakil.cli([command, file, '--json'], env)).tail) as { rows: number }).rows;
      let rows = 0;
      const backingUp = table.time('backup, while Wakil runs', 'CLI', async () => {
        rows = await rowsOf('backup', databaseUrl ? { WAKIL_URL: '' } : {});
        assert(rows > size);
      });
      table.note('the slowest run meanwhile', 'API', await slowestRunDuring(backingUp, wakil));
      const place = await emptyPlace(bench, databaseUrl);
      await table.time('restore', 'CLI', async () => assert.equal(await rowsOf('restore', place), rows));
      const restored = await install(place);
      assert((await logged(restored.api)) > size);
      await restored.cli(['audit', 'verify']);
      await restored.stop();
    }
  },
};
