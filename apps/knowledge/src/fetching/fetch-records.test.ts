import { fetchRecords } from './fetch-records';
import { PageReader } from './page-reader';

/** Counts the records of an API that has `pages` pages of two. */
async function count(pages: number, limits: { syncPages: number; sourceRecords: number }) {
  const send = async ({ query }: any) => ({
    result: +query.p > pages ? [] : [{ id: `${query.p}a` }, { id: `${query.p}b` }],
    format: 'json',
  });
  const records = fetchRecords({
    sender: { origin: '', send } as any,
    reader: new PageReader({}, ''),
    pagination: { type: 'page', param: 'p' },
    limits,
    signal: new AbortController().signal,
    progress: { pages: 0, records: 0 },
  });
  const ids = [];
  for await (const { id } of records) ids.push(id);
  return ids.length;
}

test('a source may reach its limits, and past them is told which', async () => {
  expect(await count(3, { syncPages: 3, sourceRecords: 6 })).toBe(6);
  await expect(count(4, { syncPages: 3, sourceRecords: 99 })).rejects.toThrow('WAKIL_MAX_SYNC_PAGES');
  await expect(count(3, { syncPages: 3, sourceRecords: 5 })).rejects.toThrow('WAKIL_MAX_SOURCE_RECORDS');
});
