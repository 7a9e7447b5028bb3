import { Client, eventually } from '@wakil/e2e';
import { ANA, useInstallation } from './installation';
import { Studio } from './studio';

const { signIn, admin, firstRunLink, company } = useInstallation();
const BUDI = { name: 'Budi', email: 'budi@example.com', password: ANA.password };
const orders = {
  small: { item: 'Mug', status: 'delivered', total: 90000 },
  large: { item: 'Kettle', status: 'delivered', total: 450000 },
  lost: { item: 'Lamp', status: 'delivered', total: 300000 },
};
const orderId = { name: 'order_id', type: 'string', required: true };
const group = (studio: Studio, name: string) =>
  new Studio(studio.page, studio.page.getByRole('group', { name, exact: true }));

async function refund(order: string) {
  const { token } = await admin().ok('POST', '/v1/sessions', { agentId: 'shop' });
  const visitor = new Client(token, admin().url);
  const run = await visitor.ok('POST', '/v1/runs', {
    agentId: 'shop',
    actionId: 'refund',
    args: { order_id: order },
  });
  return visitor.ok('POST', `/v1/runs/${run.id}/confirm`);
}

beforeAll(async () => {
  await admin().ok('POST', '/v1/staff/first-run', { ...ANA, code: firstRunLink().split('#')[1] });
  await admin().ok('POST', '/v1/staff', { ...BUDI, role: 'operator' });
  const url = `${company.on('/orders/*', ({ path }) => orders[path.split('/')[2]])}{{args.order_id}}`;
  const refunds = company.on('/refunds', ({ body }, response) =>
    body.includes('lost') ? response.writeHead(502).end() : {},
  );
  const actions = [
    { id: 'get_order', type: 'http', name: 'Get an order', args: [orderId], request: { url } },
    {
      ...{ id: 'refund', type: 'http', name: 'Refund', direct: true, args: [{ ...orderId, label: 'Order' }] },
      request: { method: 'POST', url: refunds },
      lookups: { found: { action: 'get_order', args: { order_id: '{{args.order_id}}' } } },
      rules: [{ require: "found.status!='lost'  &&  true", otherwise: 'It is lost.' }],
    },
  ];
  const nodes = [
    { id: 'pay', type: 'action', action: 'refund', args: { order_id: 'large' }, next: 'more' },
    { id: 'more', type: 'question', text: 'Anything else?' },
  ];
  const agent = { name: 'Shop', allowedHosts: ['127.0.0.1'], actions, flow: { start: 'pay', nodes } };
  await admin().ok('PUT', '/v1/agents/shop', agent);
  await admin().ok('POST', '/v1/agents/shop/publish');
  await eventually(() => refund('small'));
  await refund('large');
});

it('lets a builder make a policy from menus, try it, see what it would have refused, and preview it', async () => {
  const studio = await signIn('agents/shop/actions/refund', ANA, { viewport: { width: 1366, height: 1100 } });
  const lookups = studio.section('Lookups');
  await lookups.fill({ order_id: 'large' });
  await lookups.press('Test the lookup');
  await eventually(async () => expect(await lookups.field('Sample reply').inputValue()).toContain('Kettle'));

  await studio.press('Add a rule');
  const rule = group(studio, 'Rule 2');
  await rule.choose('Field', 'found.total');
  await rule.choose('Comparison', 'is at most');
  await rule.fill({ 'Otherwise, tell the visitor': 'That is too much.' });
  await studio.press('Try');
  await rule.shows('Choose a field, and what it is compared with.');
  await rule.fill({ 'Compared with': '400000' });
  await studio.section('Confirmation').fill({ Title: "Refund {{ found.total | money: 'IDR' }}?" });
  await studio.section('Confirmation').shows('Refund IDR 450,000?');

  const approval = studio.section('Approval');
  await approval.toggle('Ask an operator');
  await approval.choose('Field', 'found.total');
  await approval.choose('Comparison', 'is more than');
  await approval.fill({ 'Compared with': '100000' });
  await approval.toggle('Ask an operator');
  await lookups.fill({ 'Name in rules and texts': 'order' });
  await approval.toggle('Ask an operator');
  await studio.section('Settling').toggle('Find out how it ended');

  await studio.press('Try');
  await studio.inspect('policy-trial', 'That is too much.');
  await studio.press('Publish');
  await studio.dialog.press('Check the log');
  await studio.dialog.shows('1 would pass');
  await studio.inspect('policy-replay', '1 would be refused');
  await studio.dialog.press('Cancel');
  await rule.fill({ 'Compared with': '500000' });
  await studio.press('Publish');
  await studio.dialog.press('Publish');
  await studio.shows('Published as version 2');
  expect((await admin().ok('GET', '/v1/agents/shop')).actions[1]).toMatchObject({
    rules: [{ require: "order.status!='lost'  &&  true" }, { require: 'order.total <= 500000' }],
    confirm: { title: "Refund {{ order.total | money: 'IDR' }}?" },
    approval: { when: 'order.total > 100000' },
  });

  // The builder plays the operator in the preview.
  await studio.go('Flow and preview');
  await studio.tab('Mocks');
  await studio.press('Mock an action');
  await studio.choose('Action', 'Refund');
  await studio.field('No answer comes, so the outcome is unknown').check();
  await studio.tab('Preview');
  await studio.press('Start the preview', 'Confirm', 'Approve', 'It went through');
  await studio.shows('Done');
  expect(company.requests('/refunds')).toHaveLength(2);
});

it('lets an operator decide on a phone, and says plainly what came of it', async () => {
  const [taken, changed, lost] = [await refund('large'), await refund('large'), await refund('lost')];
  const desk = await signIn('inbox/approvals', BUDI, { viewport: { width: 390, height: 800 } });
  await desk.inspect('approvals', 'order.total > 100000');
  expect(await desk.page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  async function approve(run, meanwhile: () => unknown = () => undefined) {
    await desk.page
      .getByRole('region')
      .filter({ hasText: run.id })
      .getByRole('button', { name: 'Approve' })
      .click();
    await meanwhile();
    await desk.dialog.fill({ Note: 'Seen the photos' });
    await desk.dialog.press('Approve');
  }
  await approve(taken, () => admin().ok('POST', `/v1/runs/${taken.id}/approve`, {}));
  await desk.shows('Somebody else had already approved it');
  await desk.press('Done');
  await approve(changed, () => (orders.large.total = 460000));
  await desk.shows('the visitor must confirm again');
  await desk.press('Done');
  await approve(lost);
  await desk.shows('The API has not said yet');
  await desk.press('Done');
  await desk.go('Open outcomes');
  await desk.inspect('open-outcomes', 'HTTP 502');
  await desk.press('It went through');
  await desk.dialog.press('It went through');
  await desk.shows('Every outcome is known');
  expect(company.requests('/refunds')).toHaveLength(4);

  const studio = await signIn(`runs/${lost.id}`);
  await studio.inspect('run-checks', 'Note: Seen the photos');
  expect(await studio.page.locator('dl').first().innerText()).toMatch(
    /Approved by\s+Budi\s+Settled by\s+Budi/,
  );
});
