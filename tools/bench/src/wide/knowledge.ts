import { byId, type Schemas, unwrap, uploadFile } from '@wakil/client';
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import type { Installation } from './installation';
import type { Part, Setting } from './part';
import { productOf } from './products';
import { inStudio } from './studio';

const ID = 'products';

async function until(wakil: Installation, holds: (source: Schemas['SavedSource']) => boolean) {
  for (;;) {
    const source = await unwrap(wakil.api.GET('/v1/knowledge/{id}', byId(ID)));
    if (holds(source)) return source;
    await setTimeout(50);
  }
}

async function synced(wakil: Installation, size: number): Promise<void> {
  const { lastSync, recordCount } = await until(wakil, (source) => source.lastSync?.status !== 'running');
  assert.deepEqual([lastSync?.error, recordCount], [undefined, size]);
}

async function find(wakil: Installation, n: number): Promise<void> {
  const { id, name } = productOf(n);
  const body = { sources: [ID], query: name, topK: 5 };
  const { hits } = await unwrap(wakil.api.POST('/v1/knowledge/search', { body }));
  assert.equal(hits[0]?.recordId, id);
}

/** Syncs each size into a Wakil of its own, does `more`, and restarts. */
const syncing =
  (withModel: boolean, more: (setting: Setting, wakil: Installation, size: number) => Promise<void>) =>
  async (setting: Setting, sizes: number[]) => {
    const { bench, table, install } = setting;
    const shop = await bench.serve({ args: ['dist/tools/bench/src/wide/catalogue.js'] });
    const model = { WAKIL_EMBEDDINGS_URL: `${shop.url}/v1`, WAKIL_EMBEDDINGS_MODEL: 'words' };
    for (const size of sizes) {
      const wakil = await install({
        WAKIL_PRIVATE_ORIGINS: `${bench.upstream},${shop.url}`,
        ...(withModel && model),
      });
      const headers = { 'X-API-Key': '{{secrets.KEY}}' };
      const request = { method: 'GET', url: `${shop.url}/products/${size}`, headers } as const;
      await table.time('the first sync, of one page', 'API', async () => {
        await unwrap(wakil.api.PUT('/v1/knowledge/{id}', { ...byId(ID), body: { name: ID, request } }));
        await synced(wakil, size);
      });
      await more(setting, wakil, size);
      table.note('restart', 'process', await wakil.restart());
      await table.time('the first search after it', 'API', () => find(wakil, size - 1));
      await wakil.stop();
    }
    await shop.stop();
  };

export const sync: Part = {
  title: 'records',
  sizes: [10_000, 100_000],
  measure: syncing(false, async ({ table }, wakil, size) => {
    await table.time('a sync with no change', 'CLI', () => wakil.cli(['sync', ID]));
    await synced(wakil, size);
    await table.time('search', 'CLI', async () =>
      assert.match((await wakil.cli(['search', productOf(7).name, '--top', '1'])).tail, / m7\b/),
    );
    await inStudio(wakil, (open) =>
      table.time(
        'the page of records',
        'studio',
        () => open(`knowledge/${ID}/records`, productOf(0).name),
        3,
      ),
    );
  }),
};

export const hybrid: Part = {
  title: 'records with vectors',
  sizes: [1000, 10_000],
  onPostgres: true,
  measure: syncing(true, async ({ table }, wakil, size) => {
    await table.time('until all have vectors', 'API', () =>
      until(wakil, (source) => !source.pendingEmbeddings),
    );
    await table.time('hybrid search', 'API', (n) => find(wakil, (n * 7919) % size), 101);
  }),
};

const csvOf = (size: number) =>
  Array.from({ length: size }, (_, n) => Object.values(productOf(n)).join(';'))
    .toSpliced(0, 0, Object.keys(productOf(0)).join(';'))
    .join('\r\n');

export const uploads: Part = {
  title: 'rows in an uploaded CSV',
  sizes: [8000, 80_000],
  async measure({ table, install }, sizes) {
    for (const size of sizes) {
      const [wakil, csv] = [await install(), new Blob([csvOf(size)])];
      const file = { name: 'products.csv', sha256: '' };
      await table.time(
        'upload',
        'API',
        async () => (file.sha256 = (await uploadFile(wakil.api, csv)).sha256),
      );
      await table.time('sync', 'API', async () => {
        await unwrap(wakil.api.PUT('/v1/knowledge/{id}', { ...byId(ID), body: { name: ID, file } }));
        await synced(wakil, size);
      });
      await find(wakil, size - 1);
      await wakil.stop();
    }
  },
};
