import { useBank } from '../harness/stand-ins/bank';
import { eventually, keyFor, publish, visitorOf } from '../harness/clients/client';
import { ask, chatOf, flow } from '../harness/clients/chat';
import { connect } from '../harness/clients/mcp';

const bank = useBank();
const { api } = bank;
const pay = (path: string, more = {}) => ({
  id: 'pay',
  type: 'http',
  name: 'Pay',
  args: [{ name: 'amount', type: 'number' }],
  request: { method: 'POST', url: api.on(path, (_, response) => response.writeHead(502).end()) },
  ...more,
});

describe('a write that repeats one with an unknown outcome', () => {
  it('warns of it on its card, for that visitor alone', async () => {
    const agentId = await publish({ language: 'id', actions: [pay('/pay')] });
    const [visitor, other] = [await visitorOf(agentId), await visitorOf(agentId)];
    const start = (amount: unknown, by = visitor) =>
      by.ok('POST', '/v1/runs', { agentId, actionId: 'pay', args: { amount } });
    const warningOf = async (amount: unknown, by?) => (await start(amount, by)).confirmation.warning;

    const first = await start(5);
    expect(first.confirmation.warning).toBeUndefined();
    expect((await visitor.ok('POST', `/v1/runs/${first.id}/confirm`)).outcomeUnknown).toBe(true);
    expect(await warningOf('5')).toContain('dua kali');
    expect([await warningOf(6), await warningOf(5, other)]).toEqual([undefined, undefined]);
    await visitor.ok('POST', `/v1/sessions/${visitor.id}/logout`);
    expect(await warningOf(5)).toBeUndefined();
  });

  it('warns its account in another session, and no other account', async () => {
    const agentId = await publish(bank.agent({}, pay('/private', { private: true })));
    const [ana, again, other] = await Promise.all([1, 2, 3].map(() => bank.customer(agentId)));
    await Promise.all([ana.logIn(), other.logIn()]);
    await ana.confirm(await ana.run('pay'));
    const early = await again.run('pay');
    await again.logIn({ user: ana.user });
    await eventually(async () => expect((await again.read(early)).confirmation.warning).toContain('twice'));
    expect((await other.run('pay')).confirmation.warning).toBeUndefined();
  });

  it('is not sent again over MCP with nobody asked', async () => {
    const agentId = await publish({ actions: [pay('/retried', { confirm: { enabled: false } })] });
    const mcp = await connect(agentId, await keyFor('runner'));
    expect((await mcp.call('pay')).run.outcomeUnknown).toBe(true);
    expect((await mcp.call('pay')).text).toContain('the same call before it may have taken effect');
    expect(api.requests('/retried')).toHaveLength(1);
  });

  it('waits for a yes in a chat, even if its action asks for none', async () => {
    const agentId = await publish({
      actions: [pay('/unasked', { confirm: { enabled: false } })],
      ...flow(ask('pay'), { id: 'pay', type: 'action', action: 'pay', args: { amount: 5 }, next: 'q' }),
    });
    const chat = chatOf(await visitorOf(agentId), agentId);
    expect((await chat.say('Pay')).card.outcomeUnknown).toBe(true);
    expect((await chat.say('Pay')).card.confirmation.warning).toContain('twice');
    expect(api.requests('/unasked')).toHaveLength(1);
  });
});
