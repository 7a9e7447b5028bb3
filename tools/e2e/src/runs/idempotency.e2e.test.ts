import { admin, keyFor, publish, unique } from '../harness/clients/client';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const args = [
  { name: 'a', type: 'string' },
  { name: 'b', type: 'string' },
];
const action = (id: string, method: string, more = {}) => ({
  id,
  type: 'http',
  name: id,
  args,
  request: { method, url: api.on(`/${id}`, () => ({ ok: true })), query: 'a=<a>&b=<b>' },
  ...more,
});
const agent = {
  actions: [
    action('read', 'GET'),
    action('write', 'POST', { confirm: { enabled: false } }),
    action('ask', 'POST'),
  ],
};

describe('an Idempotency-Key', () => {
  let agentId;
  beforeAll(async () => (agentId = await publish(agent)));
  const start = (
    key: string,
    actionId: string,
    given: object = { a: '1', b: '2' },
    by = admin,
    id = agentId,
  ) => by.call('POST', '/v1/runs', { agentId: id, actionId, args: given }, { 'idempotency-key': key });

  it.each(['read', 'write'])(
    'makes one run and one request of 30 simultaneous calls to %s',
    async (actionId) => {
      const key = unique('key');
      const replies = await Promise.all(Array.from({ length: 30 }, () => start(key, actionId)));
      expect(replies.map(({ body }) => body)).toEqual(Array(30).fill(replies[0].body));
      expect([replies[0].body.status, api.requests(`/${actionId}`).length]).toEqual(['completed', 1]);
    },
  );

  it('gives the same run for the same body in any order, as it is now, and refuses another body', async () => {
    const key = unique('key');
    const { id } = (await start(key, 'ask')).body;
    await admin.ok('POST', `/v1/runs/${id}/confirm`);
    expect((await start(key, 'ask', { b: '2', a: '1' })).body).toMatchObject({ id, status: 'completed' });
    expect((await start(key, 'ask', { a: '9' })).body).toMatchObject({
      status: 409,
      code: 'idempotency_conflict',
    });
    expect(api.requests('/ask')).toHaveLength(1);
  });

  it("is each caller's own, is not used up by a refusal, and outlasts a new version", async () => {
    const [key, runner, id] = [unique('key'), await keyFor('runner'), await publish(agent)];
    expect((await start(key, 'ask', { c: 1 }, admin, id)).status).toBe(422);
    const [mine, theirs] = [await start(key, 'ask', {}, admin, id), await start(key, 'ask', {}, runner, id)];
    expect(mine.body.id).not.toBe(theirs.body.id);
    await publish({}, id);
    expect((await start(key, 'ask', {}, admin, id)).body).toEqual(mine.body);
  });
});
