import { admin, eventually } from '@wakil/e2e';
import { accessibilityFaults } from '../accessibility';
import { screenshot } from '../browser';
import { offering, useSite } from './site';

const site = useSite();
const pay = {
  id: 'pay',
  type: 'http',
  name: 'Pay',
  request: { method: 'POST', url: site.api.on('/pay', () => '1') },
};

it('takes a rating and a remark by keyboard, and shows them after a reload', async () => {
  const agentId = await site.publish(offering([pay]));
  const chat = await site.chatWith(agentId);
  const { keyboard } = chat.page;
  expect(await chat.button('Good answer').count()).toBe(0);
  await chat.say('one');
  for (const key of ['Shift+Tab', 'Shift+Tab', 'Enter']) await keyboard.press(key);
  await chat.button('Add a remark').waitFor();
  for (const key of ['Tab', 'Enter']) await keyboard.press(key);
  await chat.log.getByLabel('Remark').and(chat.page.locator(':focus')).waitFor();
  await keyboard.type('Too short');
  await screenshot(chat.page, 'widget-rating');
  expect(await accessibilityFaults(chat.page)).toEqual([]);
  await keyboard.press('Enter');
  await chat.button('Edit the remark').waitFor();

  await chat.page.reload();
  await chat.shows('Too short');
  expect(await chat.button('Bad answer').getAttribute('aria-pressed')).toBe('true');
  await chat.press('Good answer');
  const path = `/v1/conversations/${agentId}/transcripts`;
  const [{ id }] = (await admin.ok('GET', path)).items;
  await eventually(async () => {
    const { messages, ratings } = await admin.ok('GET', `${path}/${id}`);
    const answer = messages.find(({ content }) => content === 'Heard one');
    expect(ratings).toMatchObject([{ messageId: answer.id, verdict: 'good', remark: 'Too short' }]);
  });
});

it('says when a rating was not taken', async () => {
  const chat = await site.chatWith(await site.publish(offering([pay])));
  await chat.say('one');
  await chat.cutOff();
  await chat.press('Good answer');
  await chat.log.getByRole('alert').waitFor();
  expect(await chat.button('Good answer').getAttribute('aria-pressed')).toBe('false');
});

it("offers no rating beside a card, and none where the card's button was pressed", async () => {
  const { actions, flow } = offering([pay]);
  const nodes = flow.nodes.map((node) => (node.id === 'pay' ? { ...node, onCancel: 'kept' } : node));
  nodes.push({ id: 'kept', type: 'message', text: 'Nothing was paid.', next: 'ask' });
  const chat = await site.chatWith(await site.publish({ actions, flow: { ...flow, nodes } }));
  for (const name of ['Cancel', 'Confirm']) {
    const before = await chat.button('Good answer').count();
    await chat.press('pay');
    expect(await chat.button('Good answer').count()).toBe(before);
    const { x } = (await chat.button(name).boundingBox())!;
    await chat.button(name).click({ position: { x: 12, y: 12 } });
    await eventually(async () => expect(await chat.button('Good answer').count()).toBe(before + 1));
    const good = (await chat.button('Good answer').last().boundingBox())!;
    expect(Math.abs(good.x - x)).toBeGreaterThan(100);
  }
});
