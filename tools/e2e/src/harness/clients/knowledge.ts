import { admin, eventually, unique } from './client';

export const goods = (count: number, word = 'kettle', from = 0) =>
  Array.from({ length: count }, (_, index) => ({
    id: from + index,
    name: `Item ${from + index}`,
    description: `A ${word}`,
  }));

/** The source, once its sync has ended. */
export const settled = (id: string, by = admin) =>
  eventually(async () => {
    const source = await by.ok('GET', `/v1/knowledge/${id}`);
    expect(source.lastSync.status).not.toBe('running');
    return source;
  }, 40_000);

export async function ingest(url: string, more: object = {}, id = unique('source'), by = admin) {
  await by.ok('PUT', `/v1/knowledge/${id}`, { name: id, request: { url }, ...more });
  return settled(id, by);
}

export async function sync(id: string, body?: object) {
  const reply = await admin.call('POST', `/v1/knowledge/${id}/sync`, body);
  expect([reply.status, reply.body.lastSync.status]).toEqual([202, 'running']);
  return settled(id);
}

export const search = async (id: string, query: string, by = admin) =>
  (await by.ok('POST', '/v1/knowledge/search', { sources: [id], query, topK: 100 })).hits;

/** Uploads a file as a source, and gives that once its sync has ended. */
export async function upload(
  name: string,
  content: Buffer | string,
  more: any = {},
  id = unique('source'),
  by = admin,
) {
  const { sha256 } = await by.ok('POST', '/v1/knowledge/files', Buffer.from(content));
  await by.ok('PUT', `/v1/knowledge/${id}`, { name: id, ...more, file: { name, sha256, ...more.file } });
  return settled(id, by);
}
