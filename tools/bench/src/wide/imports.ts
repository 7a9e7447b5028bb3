import { unwrap } from '@wakil/client';
import { StartupError } from '@wakil/settings';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Part } from './part';
import { inStudio, shown } from './studio';

const baseUrl = 'https://api.example';

/** Of the smallest and the largest description in a folder. */
export function importsFrom(folder: string): Part {
  const files = readdirSync(folder)
    .filter((name) => /\.(json|ya?ml)$/.test(name))
    .map((name) => ({ file: join(folder, name), kB: Math.round(statSync(join(folder, name)).size / 1000) }))
    .sort((a, b) => a.kB - b.kB);
  const [small, large] = [files[0], files.at(-1)];
  if (!small || !large) throw new StartupError(`${folder} holds no JSON or YAML file.`);
  return {
    title: 'kB of OpenAPI',
    sizes: [small.kB, large.kB],
    async measure({ table, install }) {
      const wakil = await install();
      for (const { file } of [small, large]) {
        const body = { format: 'openapi', text: readFileSync(file, 'utf8'), baseUrl } as const;
        let found = 0;
        const importAll = async () => {
          found = (await unwrap(wakil.api.POST('/v1/agents/import', { body }))).actions.length;
          assert(found, `${file} gave no action`);
        };
        await table.time('import', 'API', importAll, 3);
        await table.time('import', 'CLI', async () =>
          assert((await wakil.cli(['import', file, '--base-url', baseUrl])).lines > 10),
        );
        await inStudio(wakil, async (open, page) => {
          await open('agents/bench/import', 'OpenAPI');
          await page.getByLabel('Base URL').fill(baseUrl);
          await table.time('import, until the choice is shown', 'studio', async () => {
            await page.locator('input[type=file]').setInputFiles(file);
            await shown(page, basename(file));
            await page.getByRole('button', { name: 'Find actions' }).click();
            await shown(page, `Actions found: ${found}`);
          });
        });
      }
    },
  };
}
