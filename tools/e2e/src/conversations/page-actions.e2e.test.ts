import { eventually, publish, visitorOf } from '../harness/clients/client';
import { ask, chatOf, flow, tell } from '../harness/clients/chat';

let agentId: string;
beforeAll(async () => {
  const action = (id: string, more = {}) => ({
    id,
    type: 'page',
    name: id,
    function: 'addToCart',
    direct: true,
    args: [{ name: 'sku', type: 'string', required: true }],
    confirm: { enabled: false },
    ...more,
  });
  agentId = await publish({
    actions: [
      action('add'),
      action('slow', { timeoutMs: 100 }),
      action('sure', { confirm: { enabled: true } }),
    ],
    ...flow(
      ask('add'),
      {
        id: 'add',
        type: 'action',
        action: 'add',
        args: { sku: '{{q.text}}' },
        next: 'done',
        onError: 'failed',
        onUnknown: 'unsure',
      },
      tell('done', 'Cart has {{add.result.count}}', { from: ['add'] }),
      tell('unsure', 'Look in your cart.'),
      tell('failed', '{{add.errorCode}}'),
    ),
  });
});

async function tab() {
  const visitor = await visitorOf(agentId);
  return {
    visitor,
    chat: chatOf(visitor, agentId),
    run: (actionId: string) => visitor.ok('POST', '/v1/runs', { agentId, actionId, args: { sku: 'A' } }),
    claim: (id: string) => visitor.call('POST', `/v1/runs/${id}/claim`),
  };
}

describe('a page action', () => {
  it('is given to one tab, once, and its result goes on in the flow', async () => {
    const { chat, claim } = await tab();
    const waiting = await chat.say('A-1');
    expect((await (await tab()).claim(waiting.card.runId)).status).toBe(404);
    const claims = await Promise.all([claim(waiting.card.runId), claim(waiting.card.runId)]);
    expect(claims.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(claims.find(({ status }) => status === 200)!.body).toMatchObject({
      function: 'addToCart',
      args: { sku: 'A-1' },
    });
    expect(await chat.resolve(waiting, { result: { count: 2 } })).toMatchObject({
      texts: ['Cart has 2', 'What?'],
      references: [{ kind: 'page' }],
    });
  });

  it('has the credentials in its result masked', async () => {
    const { visitor, run } = await tab();
    const result = { count: 1, access_token: 'marker-token-1234' };
    const done = await visitor.ok('POST', `/v1/runs/${(await run('add')).id}/result`, { result });
    expect(done.result).toEqual({ count: 1, access_token: '***' });
  });

  it('has an unknown outcome if it ran and its result could not be sent', async () => {
    const { chat } = await tab();
    const waiting = await chat.say('A');
    expect((await chat.resolve(waiting, { failure: 'page_result_invalid' })).card.outcomeUnknown).toBe(true);
  });

  it.each(['page_function_unknown', 'page_function_failed'])('fails as %s', async (failure) => {
    const { chat, claim } = await tab();
    const waiting = await chat.say('A');
    await claim(waiting.card.runId);
    expect((await chat.resolve(waiting, { failure })).texts[0]).toBe(failure);
  });

  it('takes onUnknown and never onError at its timeout, after asking the visitor to check', async () => {
    const { chat, claim } = await tab();
    const waiting = await chat.say('A');
    await claim(waiting.card.runId);
    expect((await chat.resolve(waiting, { failure: 'page_timeout' })).texts).toEqual([
      expect.stringContaining('Please check'),
      'Look in your cart.',
      'What?',
    ]);
  });

  it('is not given out before it is confirmed', async () => {
    const { run, claim, visitor } = await tab();
    const { id, waitingFor } = await run('sure');
    expect([waitingFor, (await claim(id)).status]).toEqual(['confirmation', 409]);
    expect((await visitor.ok('POST', `/v1/runs/${id}/confirm`)).waitingFor).toBe('page');
    expect((await claim(id)).status).toBe(200);
  });

  it('times out when its tab goes away, and is not given out again', async () => {
    const { run, claim, visitor } = await tab();
    const { id } = await run('slow');
    await claim(id);
    await eventually(async () =>
      expect((await visitor.ok('GET', `/v1/runs/${id}`)).error?.code).toBe('page_timeout'),
    );
    expect((await claim(id)).status).toBe(409);
  });
});
