import { admin, Client, eventually, faultPaths, keyFor, replicated } from '../harness/clients/client';
import { answers, useRefunds } from '../harness/stand-ins/refunds';

const refunds = useRefunds();
const rule = (require: string) => ({ require, otherwise: 'No.' });
const saveDraft = (id: string, agent: object) =>
  admin.ok('PUT', `/v1/agents/${id}`, { name: id, allowedHosts: ['127.0.0.1'], ...agent });

async function limitedTo(agentId: string) {
  const { key } = await admin.ok('POST', '/v1/keys', { name: 'limited', role: 'builder', agents: [agentId] });
  await replicated();
  return new Client(key);
}

describe('on sample values', () => {
  const policy = {
    rules: [
      { id: 'recent', require: "now - timestamp(order.at) <= duration('30d')", otherwise: 'Too late.' },
    ],
    limits: [{ per: '1d', sum: 'order.total', atMost: 5000 }],
    confirm: { title: 'Refund {{ order.total | number }}?' },
    approval: { when: 'order.total > 1000' },
  };
  const sample = (total: number, now = '2027-01-20T00:00:00Z') => ({
    args: { order_id: 'A' },
    lookups: { order: { total, at: '2027-01-01' } },
    now,
  });
  let agentId: string, path: string;
  beforeAll(async () => {
    agentId = await refunds.publish(policy);
    path = `/v1/agents/${agentId}/actions/refund/try`;
  });

  it('gives the verdict, what decided and the card, and calls nothing', async () => {
    const before = refunds.bank.api.requests('/').length;
    expect(await admin.ok('POST', path, sample(900))).toEqual({
      verdict: 'allowed',
      needsApproval: false,
      quote: { title: 'Refund 900?', rows: [{ label: 'Order', value: 'A' }] },
    });
    expect(await admin.ok('POST', path, sample(1500))).toMatchObject({
      needsApproval: true,
      decision: { by: 'approval', values: { 'order.total': 1500 } },
    });
    expect(await admin.ok('POST', path, sample(900, '2027-03-01T00:00:00Z'))).toMatchObject({
      verdict: 'refused',
      message: 'Too late.',
      decision: { by: 'recent', values: { 'order.at': '2027-01-01' } },
    });
    expect((await admin.ok('POST', path, sample(6000))).decision.by).toBe('limits[0]');
    expect(refunds.bank.api.requests('/')).toHaveLength(before);
  });

  it('names what is missing or wrong, also in an unsaved agent', async () => {
    expect(faultPaths(await admin.call('POST', path, { lookups: { ordre: 1 } }))).toEqual([
      'args.order_id',
      'lookups.order',
      'lookups.ordre',
    ]);
    const agent = {
      name: 'Unsaved',
      allowedHosts: ['127.0.0.1'],
      ...refunds.agentWith({ rules: [rule('ordr.x')] }),
    };
    expect(faultPaths(await admin.call('POST', path, { ...sample(1), agent }))).toEqual([
      expect.stringMatching(/^agent\.actions\[\d+\]\.rules\[0\]\.require$/),
    ]);
    expect((await admin.call('POST', path.replace('refund', 'none'), {})).status).toBe(404);
    expect((await (await limitedTo('another')).call('POST', path, sample(1))).status).toBe(403);
  });
});

describe('on the log', () => {
  const args = [
    { name: 'order_id', type: 'string', required: true },
    { name: 'pin', type: 'string', sensitive: true },
  ];
  let agentId: string, path: string, large, between: string;
  async function replay(policy: object, change: (agent: any) => unknown = () => undefined) {
    const agent = refunds.agentWith({ args, ...policy });
    change(agent);
    await saveDraft(agentId, agent);
    return admin.ok('GET', path);
  }
  beforeAll(async () => {
    agentId = await refunds.publish({ args, rules: [rule("context.name != '' && context.user_id != null")] });
    path = `/v1/audit/replay?agentId=${agentId}&actionId=refund`;
    async function refund(total: number) {
      const customer = await refunds.customer(agentId, { total });
      return customer.confirm(await customer.run('refund', { order_id: 'A', pin: '4821' }));
    }
    await refund(100);
    between = new Date().toISOString();
    large = await refund(900);
    await eventually(async () =>
      expect((await admin.ok('GET', `/v1/audit/runs/${large.id}`)).status).toBe('completed'),
    );
  });

  it("finds the runs that the draft's rules refuse, at each run's own time", async () => {
    expect(await replay({ rules: [rule("context.name != ''"), rule('order.total < 500')] })).toMatchObject({
      ...{ runs: 2, passed: 1, refused: 1, cannotTell: 0 },
      items: [
        { id: large.id, status: 'completed', decision: { by: 'rules[1]', values: { 'order.total': 900 } } },
      ],
    });
    expect((await replay({ rules: [rule(`now <= timestamp('${between}')`)] })).items).toMatchObject([
      { id: large.id },
    ]);
    const lookups = { renamed: { action: 'get_order', args: { id: '{{args.order_id}}' } } };
    expect(await replay({ lookups, rules: [rule('renamed.total < 500')] })).toMatchObject({
      passed: 1,
      refused: 1,
    });
  });

  it.each([
    ['masked_value', 'args.pin', {}],
    ['context_not_logged', 'context.user_id', {}],
    ['new_argument', 'args.why', { args: [...args, { name: 'why', type: 'string' }] }],
    ['lookup_changed', 'order', { lookups: { order: { action: 'get_order', args: { id: 'B' } } } }],
  ])('cannot tell for the reason %s, even where another rule refuses', async (reason, name, policy) => {
    expect(await replay({ ...policy, rules: [rule('false'), rule(`${name} != null`)] })).toMatchObject({
      ...{ passed: 0, refused: 0, cannotTell: 2 },
      items: [{ gap: { reason, name } }, { gap: { reason, name } }],
    });
  });

  it("cannot tell once a lookup's action has changed", async () => {
    const keepFields = ({ actions }) => (actions.find(({ id }) => id === 'get_order').fields = ['$.total']);
    expect((await replay({ rules: [rule('order.total > 0')] }, keepFields)).cannotTell).toBe(2);
  });

  it('cannot tell of an erased run, or one whose lookup failed', async () => {
    const [erased, other] = [await refunds.customer(agentId), await refunds.customer(agentId)];
    await erased.refund();
    await other.ask('missing');
    await admin.ok('POST', '/v1/sessions/erasures', { agentId, account: erased.user });
    await eventually(async () =>
      expect((await replay({ rules: [rule('order.total > 0')] })).items.map(({ gap }) => gap.reason)).toEqual(
        ['lookup_not_answered', 'erased'],
      ),
    );
  });

  it('cannot tell where the rules would hold the server up', async () => {
    const hundred = JSON.stringify(Array.from({ length: 100 }, (_, index) => index));
    const { passed, refused, items } = await replay({
      rules: [rule(`${hundred}.all(a, ${hundred}.all(b, a + b >= 0))`)],
    });
    expect([passed, refused, items.at(-1).gap]).toEqual([0, 0, { reason: 'too_costly' }]);
  });

  it("names a draft's faults", async () => {
    await saveDraft(agentId, refunds.agentWith({ rules: [rule('ordr.total > 0')] }));
    expect(faultPaths(await admin.call('GET', path))).toEqual([expect.stringContaining('.rules[0].require')]);
  });

  it('is for builders of that agent', async () => {
    await replay({});
    const callers = [await limitedTo(agentId), await limitedTo('another'), await keyFor('operator')];
    const replies = await Promise.all(callers.map((caller) => caller.call('GET', path)));
    expect(replies.map(({ status }) => status)).toEqual([200, 403, 403]);
  });
});

it('shows one more rule as one difference', async () => {
  const agentId = await refunds.publish({ rules: [rule('order.a'), rule('order.c')] });
  await saveDraft(agentId, refunds.agentWith({ rules: [rule('order.a'), rule('order.b'), rule('order.c')] }));
  expect((await admin.ok('GET', `/v1/agents/${agentId}/diff`)).differences).toEqual([
    { path: 'actions[refund].rules[1]', change: 'added', after: rule('order.b') },
  ]);
});

it('counts a refusal apart from errors, and a settled run once', async () => {
  const agentId = await refunds.publish({ rules: [rule('order.total < 500')] });
  const customer = await refunds.customer(agentId, { total: 100 });
  customer.shop.orders.B = { total: 900 };
  customer.shop.onRefund = answers(500);
  await customer.ask('B');
  await customer.ask('missing');
  customer.shop.orders.C = { total: '100' };
  await customer.ask('C');
  const unknown = await customer.refund();
  const expectFigures = (total: object) =>
    eventually(async () =>
      expect(
        (await admin.ok('GET', `/v1/audit/figures?agentId=${agentId}&actionId=refund`)).total,
      ).toMatchObject(total),
    );
  await expectFigures({ runs: 4, refused: 1, errors: 3 });
  await admin.ok('POST', `/v1/runs/${unknown.id}/settle`, { status: 'completed' });
  await expectFigures({ runs: 4, refused: 1, errors: 2 });
  expect((await admin.ok('POST', '/v1/audit/verify', {})).findings).toEqual([]);
  const csv = await admin.call('GET', `/v1/audit/export?format=csv&subject=${unknown.id}`);
  expect(csv.text).toMatch(/"settledBy","previousStatus"\r\n.*"key:[^"]+","error"\r\n/);
});
