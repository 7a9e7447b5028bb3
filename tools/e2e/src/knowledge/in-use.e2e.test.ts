import { admin, publish } from '../harness/clients/client';
import { goods, ingest, search } from '../harness/clients/knowledge';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const url = api.on('/goods', () => goods(3));
const [synced, live] = [url, `${url}?sku=<sku>`].map((url) => ({ name: 'Goods', request: { url } }));

test.each([
  ['a synced source', synced, live],
  ['a live source', live, synced],
])(
  '%s that a published agent uses is neither deleted nor turned into the other kind',
  async (_, own, other) => {
    const id = `used_${Date.now()}`;
    const path = `/v1/knowledge/${id}`;
    await admin.ok('PUT', path, own);
    const agentId = await publish({
      actions: [{ id: 'find', type: 'knowledge', name: 'Find', sources: [id] }],
    });
    for (const reply of [await admin.call('DELETE', path), await admin.call('PUT', path, other)])
      expect(reply.body).toMatchObject({ code: 'conflict', detail: expect.stringContaining(agentId) });
    expect(await admin.ok('PUT', path, { ...own, name: 'Renamed' })).toMatchObject({ live: own === live });

    await publish({ actions: [] }, agentId);
    await admin.ok('DELETE', path);
  },
);

test.each(['a\0b', 'a\ud800', 'a\u0001'])('a list and a field named %j are synced', async (name) => {
  const { id, lastSync } = await ingest(
    api.on('/odd', () => ({ [name]: { [name]: [{ id: name, name: 'Kettle', [name]: name }] } })),
  );
  expect(lastSync).toMatchObject({ status: 'completed' });
  expect(await search(id, 'kettle')).toMatchObject([{ recordId: name }]);
});

test('a record of 400 kB of tags that never close keeps its words', async () => {
  const description = `<p>Iron</p>${'<b>'.repeat(130_000)}kettle`;
  const { id } = await ingest(api.on('/deep', () => [{ id: 1, description }]));
  expect(await search(id, 'kettle')).toMatchObject([{ text: 'Iron\n\nkettle' }]);
});

test('of a publish and a deletion that are sent together, one is refused', async () => {
  for (let round = 0; round < 12; round++) {
    const { id } = await ingest(url);
    const actions = [{ id: 'find', type: 'knowledge', name: 'Find', sources: [id] }];
    await admin.ok('PUT', `/v1/agents/${id}`, { name: 'Racer', actions });
    const replies = await Promise.all([
      admin.call('POST', `/v1/agents/${id}/publish`),
      admin.call('DELETE', `/v1/knowledge/${id}`),
    ]);
    expect(replies.filter(({ status }) => status < 300)).toHaveLength(1);
  }
});
