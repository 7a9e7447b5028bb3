import { admin, keyFor, publish, visitorOf } from '../harness/clients/client';
import { ask, chatOf, flow, tell } from '../harness/clients/chat';
import { connect } from '../harness/clients/mcp';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const action = (id: string, more = {}) => ({
  id,
  type: 'http',
  name: id,
  args: [{ name: 'amount', type: 'number' }],
  request: { method: 'POST', url: api.on(`/${id}`, () => ({})) },
  ...more,
});
const actions = [action('voucher'), action('unused'), action('open', { direct: true })];
const gift = flow(
  ask('send'),
  { id: 'send', type: 'action', action: 'voucher', args: { amount: 5 }, next: 'done' },
  tell('done', 'Sent'),
);
const start = (by, agentId: string, actionId: string) =>
  by.call('POST', '/v1/runs', { agentId, actionId, args: { amount: 9_000_000 } });

describe('in an agent with a flow, a session token', () => {
  let agentId;
  beforeAll(async () => void (agentId = await publish({ actions, ...gift })));

  it('starts an action only through the conversation, unless it is direct', async () => {
    const visitor = await visitorOf(agentId);
    for (const actionId of ['voucher', 'unused'])
      expect((await start(visitor, agentId, actionId)).body).toMatchObject({
        code: 'forbidden',
        detail: expect.stringContaining('direct: true'),
      });
    expect((await start(visitor, agentId, 'open')).body.waitingFor).toBe('confirmation');

    const chat = chatOf(visitor, agentId);
    expect((await chat.confirm(await chat.say('A voucher'))).texts).toContain('Sent');
    expect(api.requests('/voucher').map(({ body }) => body)).toEqual(['{"amount":5}']);
  });

  it('has only the direct actions over MCP', async () => {
    const person = jest.fn();
    const mcp = await connect(agentId, await visitorOf(agentId), { elicitation: {}, person });
    expect((await mcp.tools()).map(({ name }) => name)).toEqual(['open']);
    expect((await mcp.call('unused')).text).toMatch(/^forbidden/);
    expect(person).not.toHaveBeenCalled();
  });

  it('is unlike a key, and unlike the token of an agent with no flow', async () => {
    expect((await start(await keyFor('runner'), agentId, 'unused')).status).toBe(200);
    expect(await (await connect(agentId, admin)).tools()).toHaveLength(3);
    const plain = await publish({ actions });
    expect((await start(await visitorOf(plain), plain, 'unused')).status).toBe(200);
  });
});

it.each([
  ['removed', { actions: [] }],
  ['bounded', { actions: [action('bounded', { args: [{ name: 'amount', type: 'number', max: 100 }] })] }],
  ['closed', { actions: [action('closed')], ...flow(ask('q')) }],
])('a waiting run is not sent once its action has been %s', async (id, now) => {
  const agentId = await publish({ actions: [action(id), action('kept')] });
  const visitor = await visitorOf(agentId);
  const waiting = [await start(visitor, agentId, id), await start(visitor, agentId, 'kept')];
  await publish({ ...now, actions: [...now.actions, action('kept', { direct: true })] }, agentId);
  expect(
    await Promise.all(waiting.map(({ body }) => visitor.ok('POST', `/v1/runs/${body.id}/confirm`))),
  ).toMatchObject([{ error: { code: 'action_stopped' } }, { status: 'completed' }]);
  expect(api.requests(`/${id}`)).toEqual([]);
});
