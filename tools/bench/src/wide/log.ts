import assert from 'node:assert/strict';
import { logged } from '../works/wakil';
import { fillLog } from './fill-log';
import type { Part } from './part';
import { inStudio } from './studio';

export const log: Part = {
  title: 'log entries',
  sizes: [100_000, 1_000_000],
  onPostgres: true,
  async measure({ table, install }, sizes) {
    const wakil = await install();
    for (const size of sizes) {
      table.note('append 10,000 from a backlog', 'process', await fillLog(wakil, size));
      await inStudio(wakil, async (open) => {
        await table.time('the page of runs', 'studio', () => open('runs', 'Show more'), 3);
        await table.time('the dashboard', 'studio', () => open('dashboard', 'get_order'), 3);
      });
      const entries = await logged(wakil.api);
      await table.time('logs', 'CLI', async () => assert.equal((await wakil.cli(['logs'])).lines, 50));
      await table.time('audit verify', 'CLI', async () => {
        const { tail } = await wakil.cli(['audit', 'verify', '--json']);
        assert.deepEqual(JSON.parse(tail), { intact: true, entries, trimmed: 0, findings: [] });
      });
      await table.time('logs --export csv', 'CLI', async () =>
        assert.equal((await wakil.cli(['logs', '--export', 'csv'])).lines, entries + 1),
      );
    }
  },
};
