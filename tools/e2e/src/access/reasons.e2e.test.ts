import { admin, unique } from '../harness/clients/client';
import { ingest } from '../harness/clients/knowledge';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();

test('a problem has the code and the parameters of its detail', async () => {
  const id = unique('agent');
  expect((await admin.call('GET', `/v1/agents/${id}`)).body).toMatchObject({
    code: 'not_found',
    detail: `There is no agent "${id}".`,
    reason: { code: 'agent.not_found', params: { id } },
  });
});

test("a draft's faults have theirs, when it is checked and when publishing is refused", async () => {
  const path = `/v1/agents/${unique('agent')}`;
  const action = { id: 'a', type: 'http', name: 'A', request: { url: 'https://other.example/' } };
  await admin.ok('PUT', path, { name: 'Agent', actions: [action] });
  const faults = [
    {
      path: 'actions[0].request.url',
      message: 'other.example is not an allowed host; add it to allowedHosts',
      reason: { code: 'host.not_allowed', params: { host: 'other.example' } },
    },
  ];
  expect((await admin.ok('GET', `${path}/check`)).faults).toEqual(faults);
  expect((await admin.call('POST', `${path}/publish`)).body.errors).toEqual(faults);
});

test('a body that is not valid has a reason for each field', async () => {
  const { body } = await admin.call('PUT', `/v1/agents/${unique('agent')}`, {
    name: ' ',
    allowedHosts: ['a/b'],
  });
  expect(body.errors.map(({ path, reason }) => [path, reason])).toEqual([
    ['name', { code: 'value.empty', params: {} }],
    ['allowedHosts', { code: 'value.bad_item', params: { cause: { code: 'format.host', params: {} } } }],
  ]);
});

test('a held sync keeps the reason for its error', async () => {
  const { lastSync } = await ingest(
    api.on('/goods', () => ({ items: [{ id: 1, name: 'Kettle' }] })),
    { show: ['prcie'] },
  );
  const cause = { code: 'doubt.show_unseen', params: { fields: ['prcie'] } };
  expect(lastSync.error.reason).toEqual({ code: 'sync.held', params: { cause } });
});

test.each([
  ['ja', 'ja', '見つかりません', 'エージェント「nobody」はありません。'],
  ['fr-CH, id-ID;q=0.8, en;q=0.5', 'id', 'Tidak ditemukan', 'Agen "nobody" tidak ada.'],
  ['fr, *;q=0.1', 'en', 'There is no such thing', 'There is no agent "nobody".'],
  ['ja;q=0, ;;=', 'en', 'There is no such thing', 'There is no agent "nobody".'],
])(
  'with Accept-Language: %s, a problem is in %s and keeps its codes',
  async (accepted, language, title, detail) => {
    const { headers, body } = await admin.call('GET', '/v1/agents/nobody', undefined, {
      'accept-language': accepted,
    });
    expect(headers.get('content-language')).toBe(language);
    expect(body).toMatchObject({ code: 'not_found', title, detail, reason: { code: 'agent.not_found' } });
  },
);

test("each field's fault follows Accept-Language too", async () => {
  const { body } = await admin.call(
    'PUT',
    `/v1/agents/${unique('agent')}`,
    { name: ' ' },
    { 'accept-language': 'ja' },
  );
  expect(body.detail).toBe('name：空にはできません');
  expect(body.errors).toEqual([
    { path: 'name', message: '空にはできません', reason: { code: 'value.empty', params: {} } },
  ]);
});
