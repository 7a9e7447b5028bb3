import { eventually, useModels } from '@wakil/e2e';
import { accessibilityFaults } from '../accessibility';
import { PHONE, screenshot } from '../browser';
import type { Chat } from '../chat';
import { ECHO, useSite } from './site';

const site = useSite();
const newModel = useModels();
let echo: string;
beforeAll(async () => (echo = await site.publish({ flow: ECHO })));

const deliveriesAre = (chat: Chat, ...words: string[]) =>
  eventually(async () => expect(await chat.deliveries()).toEqual(words));

async function heardOnce(chat: Chat, ...texts: string[]) {
  await chat.lastAnswerIs(`Heard ${texts.at(-1)}`);
  await chat.settled();
  expect([await chat.said('user'), await chat.said('assistant'), await chat.deliveries()]).toEqual([
    texts,
    ['Hello.', ...texts.map((text) => `Heard ${text}`)],
    ['Sent'],
  ]);
}

it('keeps messages and the draft over a reload while Wakil is down, and sends them by itself in order', async () => {
  const chat = await site.chatWith(echo, {}, PHONE);
  const restore = await chat.cutOff();
  await chat.type('one');
  await chat.type('two');
  await deliveriesAre(chat, 'Not sent', 'Not sent');
  await chat.field.fill('My draft');
  await screenshot(chat.page, 'widget-unsent');
  expect(await accessibilityFaults(chat.page)).toEqual([]);
  await chat.page.reload();
  await deliveriesAre(chat, 'Not sent', 'Not sent');
  expect([await chat.said('user'), await chat.field.inputValue()]).toEqual([['one', 'two'], 'My draft']);
  restore();
  await heardOnce(chat, 'one', 'two');
  expect(await chat.field.inputValue()).toBe('My draft');
});

it('sends what two tabs have typed in the order of typing, also if one has been closed', async () => {
  const first = await site.chatWith(echo);
  const second = await first.inNewTab();
  const restore = await first.cutOff();
  await first.type('one');
  await second.shows('one');
  await second.type('two');
  await first.shows('two');
  await first.type('wrong');
  await second.shows('wrong');
  await first.page.close();
  await deliveriesAre(second, 'Not sent', 'Not sent', 'Not sent');
  await second.button('Remove').last().click();
  restore();
  await second.type('three');
  await heardOnce(second, 'one', 'two', 'three');
});

it('gives up a request that hangs, and sends it again', async () => {
  const chat = await site.chatWith(echo);
  await chat.page.clock.install();
  let hung = 0;
  await chat.page.route('**/v1/conversations/*', (route) => hung++ && route.continue());
  await chat.type('one');
  await eventually(async () => expect([hung, await chat.deliveries()]).toEqual([1, ['Waiting to send']]));
  await chat.page.clock.runFor(25_100);
  await deliveriesAre(chat, 'Not sent');
  await chat.press('Try again');
  await heardOnce(chat, 'one');
});

it('sends a message that is hours old only when the visitor says so', async () => {
  const chat = await site.chatWith(echo);
  const restore = await chat.cutOff();
  await chat.say('one');
  await chat.page.clock.setFixedTime(Date.now() + 2 * 86_400_000);
  await chat.page.goto('about:blank');
  restore();
  await chat.page.goto(site.pageFor(echo));
  await chat.panel.getByText('A message was not sent.').waitFor();
  await chat.settled();
  expect(await chat.said('assistant')).toEqual(['Hello.']);
  await chat.press('Try again');
  await heardOnce(chat, 'one');
});

describe('while a reply streams', () => {
  const url = site.api.on('/pay', () => ({}));
  const pay = {
    id: 'pay',
    type: 'http',
    name: 'Pay',
    whenToUse: 'Always.',
    request: { method: 'POST', url },
  };

  async function streaming(reply: object, ...later: object[]) {
    const model = newModel();
    const chat = await site.chatWith(
      await site.publish({ greeting: 'Hello.', model: model.setting, actions: [pay] }),
    );
    let finish;
    model.will(
      { text: ['Let me see. ', 'Well. '], hold: new Promise((resolve) => (finish = resolve)), ...reply },
      ...later,
    );
    await chat.type('first');
    await chat.shows('Let me see.');
    return { chat, finish };
  }

  it('shows a message at once, and neither loses nor doubles one in a reload', async () => {
    const { chat, finish } = await streaming({}, { text: 'Second answer.' });
    await chat.type('second');
    expect([await chat.said('user'), await chat.deliveries()]).toEqual([
      ['first', 'second'],
      ['Waiting to send'],
    ]);
    await chat.page.reload();
    await chat.shows('second');
    finish();
    await chat.lastAnswerIs('Second answer.');
    expect([await chat.said('user'), (await chat.said('assistant')).length]).toEqual([
      ['first', 'second'],
      3,
    ]);
  });

  it('holds a message until the card that the reply ends in is answered, also over a reload', async () => {
    const { chat, finish } = await streaming(
      { calls: [['pay', {}]] },
      { text: 'Paid.' },
      { text: 'Welcome.' },
    );
    await chat.type('thanks');
    finish();
    await deliveriesAre(chat, 'Waits for your answer above.');
    await screenshot(chat.page, 'widget-held');
    await chat.page.reload();
    await chat.settled();
    await chat.press('Confirm');
    await chat.card('Pay: Done').waitFor();
    expect((await chat.said('assistant')).slice(-2)).toEqual(['Paid.', 'Welcome.']);
  });

  it('holds one that was begun before the card, until the visitor sends it instead', async () => {
    const { chat, finish } = await streaming({ calls: [['pay', {}]] }, { text: 'Not paid.' });
    await chat.field.fill('wait');
    finish();
    await chat.button('Confirm').waitFor();
    await chat.field.press('Enter');
    await deliveriesAre(chat, 'Waits for your answer above.');
    await chat.press('Send instead');
    await chat.card('Pay: Cancelled').waitFor();
  });

  it('holds one from a tab that has not heard of the card', async () => {
    const { chat, finish } = await streaming({ calls: [['pay', {}]] });
    finish();
    await chat.button('Confirm').waitFor();
    // This tab's reads leave the card out, as if they had come just before it.
    await chat.page.route('**/threads/*', async (route) => {
      const response = await fetch(route.request().url(), { headers: route.request().headers() });
      const thread = await response.json();
      thread.messages.pop();
      thread.state.revision--;
      await route.fulfill({ json: thread, headers: { 'access-control-allow-origin': site.api.origin } });
    });
    await chat.page.reload();
    await chat.settled();
    expect(await chat.button('Confirm').count()).toBe(0);
    await chat.say('hello?');
    expect([await chat.button('Confirm').count(), await chat.deliveries()]).toEqual([
      1,
      ['Waits for your answer above.'],
    ]);
  });
});
