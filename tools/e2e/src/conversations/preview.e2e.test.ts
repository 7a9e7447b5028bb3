import { useBank } from '../harness/stand-ins/bank';
import { admin, faultPaths, unique } from '../harness/clients/client';
import { ask, flow, previewOf, tell } from '../harness/clients/chat';

const bank = useBank();
const { api } = bank;

async function draft(action: string, text = '{{act.result}}', id = unique('agent')) {
  const actions = [
    { id: 'hours', type: 'http', name: 'Hours', request: { url: api.on('/hours', () => '"Nine"') } },
    {
      id: 'stock',
      type: 'http',
      name: 'Stock',
      request: { url: `${api.origin}/stock` },
      success: [
        { status: [200, 404] },
        { path: '$.ok', equals: true },
        { path: 'header.X-Result', exists: true },
      ],
    },
    { id: 'form', type: 'page', name: 'Form', function: 'open', confirm: { enabled: false } },
  ];
  await admin.ok('PUT', `/v1/agents/${id}`, {
    name: id,
    allowedHosts: ['127.0.0.1'],
    ...bank.agent({ visible: ['name'] }, ...actions),
    ...flow(
      ask('act'),
      { id: 'act', type: 'action', action, next: 'done', onError: 'failed' },
      tell('done', text),
      tell('failed', '{{act.error}}'),
    ),
  });
  return id;
}
const visitor = { context: { user_id: 'mock', token: 'mock-token', name: 'Mock' } };

describe('a preview', () => {
  it('runs a draft that was never published, and logs each step', async () => {
    const turn = await previewOf(await draft('hours')).say('hi');
    expect(turn.texts[0]).toBe('Nine');
    expect(turn.debug.map(({ nodeId, kind }) => `${nodeId} ${kind}`)).toEqual([
      'q node',
      'act node',
      'act call',
      'act result',
      'done node',
      'q node',
    ]);
  });

  it('logs the mock visitor in, asks for a yes, and sends no write', async () => {
    const chat = previewOf(await draft('transfer', '{{context.name}} {{act.result.ok}}'), {
      visitor,
      mocks: [{ action: 'transfer', result: { ok: 1 } }],
    });
    const shown = await chat.resolve(await chat.say('hi'));
    expect(shown.card.waitingFor).toBe('confirmation');
    expect((await chat.confirm(shown)).texts[0]).toBe('Mock 1');
    expect(api.requests('/users')).toEqual([]);
  });

  it('sends no write that has no mock', async () => {
    const chat = previewOf(await draft('transfer'), { visitor: { ...visitor, loggedIn: true } });
    expect((await chat.confirm(await chat.say('hi'))).card.status).not.toBe('waiting');
    expect(api.requests('/users')).toEqual([]);
  });

  it.each([
    [{ result: { ok: true } }, /^Done$/],
    [{ result: { ok: true }, httpStatus: 404 }, /^Done$/],
    [{ result: { ok: false } }, /must equal true/],
    [{ result: {} }, /must equal true/],
    [{ result: { ok: true }, httpStatus: 201 }, /201/],
  ])('judges the mock %j by the success conditions', async (mock, said) => {
    const chat = previewOf(await draft('stock', 'Done'), { mocks: [{ action: 'stock', ...mock }] });
    const { texts, debug } = await chat.say('hi');
    expect(debug.find(({ kind }) => kind === 'result').error?.message ?? texts[0]).toMatch(said);
  });

  it("mocks a page action's error", async () => {
    const chat = previewOf(await draft('form'), { mocks: [{ action: 'form', error: 'Out of stock' }] });
    expect((await chat.say('hi')).texts[0]).toBe('Out of stock');
  });

  it('follows a changed draft, and names a bad mock', async () => {
    const id = await draft('hours');
    const chat = previewOf(id);
    await chat.say('hi');
    await draft('hours', 'Changed', id);
    expect((await chat.say('hi')).texts[0]).toBe('Changed');
    expect(faultPaths(await previewOf(id, { mocks: [{}] }).post({}))).toEqual([
      'forwardedProps.mocks[0].action',
    ]);
  });
});
