import { admin, useUpstream } from '@wakil/e2e';
import { accessibilityFaults } from '../accessibility';
import { PHONE, screenshot } from '../browser';
import { offering, useSite } from './site';

const api = useUpstream();
const site = useSite(api);

it('shows a quote, chats on while it waits for approval, and brings the outcome to a closed panel', async () => {
  const order = { item: 'Kettle', total: 450 };
  const actions = [
    {
      id: 'refund',
      name: 'Refund',
      type: 'http',
      request: { method: 'POST', url: api.on('/refunds', (_, response) => response.writeHead(202).end()) },
      lookups: { order: { action: 'order' } },
      confirm: {
        title: "Refund {{ order.total | money: 'USD' }}?",
        rows: [{ label: 'Item', value: '{{ order.item }}' }],
      },
      approval: {},
    },
    { id: 'order', name: 'Order', type: 'http', request: { url: api.on('/order', () => order) } },
  ];
  const agentId = await site.publish(offering(actions));
  const chat = await site.chatWith(agentId, {}, PHONE);
  const approve = async () => {
    const { items } = await admin.ok('GET', `/v1/runs?needs=approval&agentId=${agentId}`);
    await admin.ok('POST', `/v1/runs/${items[0].id}/approve`);
  };
  await chat.press('refund');
  await chat.shows('Refund $450.00?');
  await chat.press('Confirm');
  await chat.shows('Waiting for approval');
  await chat.say('Hello');
  await chat.lastAnswerIs('Heard Hello');

  order.total = 400;
  await approve();
  await chat.shows('Refund $400.00?');
  await chat.shows('The details have changed');
  await screenshot(chat.page, 'widget-changed-quote');
  await chat.press('Confirm');
  await chat.shows('Waiting for approval');
  await screenshot(chat.page, 'widget-approval');
  expect(await accessibilityFaults(chat.page)).toEqual([]);

  await chat.page.evaluate('WakilAgent.close()');
  await chat.page.reload();
  await approve();
  await chat.page.getByText('New messages: 1').waitFor({ state: 'attached' });
  await chat.open();
  await chat.log.getByRole('group', { name: 'Refund: Accepted' }).waitFor();
  expect(api.requests('/refunds')).toHaveLength(1);
});
