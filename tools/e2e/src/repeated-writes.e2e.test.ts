import { publish, visitorOf } from './client';
import { ask, chatOf, flow } from './conversations/chat';
import { useUpstream } from './upstream';

const api = useUpstream();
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
