import assert from 'node:assert/strict';
import { join } from 'node:path';
import { logged, scratchFolder } from '../works/wakil';
import { fillLog } from './fill-log';
import { emptyPlace } from './installation';
import type { Part } from './part';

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
      await table.time('backup, while Wakil runs', 'CLI', async () => {
        rows = await rowsOf('backup', databaseUrl ? { WAKIL_URL: '' } : {});
        assert(rows > size);
      });
      const place = await emptyPlace(bench, databaseUrl);
      await table.time('restore', 'CLI', async () => assert.equal(await rowsOf('restore', place), rows));
      const restored = await install(place);
      assert((await logged(restored.api)) > size);
      await restored.cli(['audit', 'verify']);
      await restored.stop();
    }
  },
};
