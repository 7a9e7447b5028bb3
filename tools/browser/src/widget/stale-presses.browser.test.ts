import type { Locator } from 'playwright-core';
import { isFirefox, screenshot } from '../browser';
import type { Chat } from '../chat';
import { offering, useSite } from './site';

const site = useSite();
let sent = 0;
beforeEach(() => (sent = 0));
const pay = {
  id: 'pay',
  type: 'http',
  name: 'Pay',
  request: { method: 'POST', url: site.api.on('/pay', () => `${++sent}`) },
};
let agentId: string;
beforeAll(async () => (agentId = await site.publish(offering([pay]))));

async function centreOf(button: Locator): Promise<[number, number]> {
  const { x, y, width, height } = (await button.boundingBox())!;
  return [x + width / 2, y + height / 2];
}

/** A chat whose card has only just appeared. The page's clock stands still until a test moves it. */
async function atNewCard(options = {}) {
  const chat = await site.chatWith(agentId, {}, options);
  await chat.button('pay').click({ trial: true });
  await chat.page.clock.install({ time: 0 });
  await chat.page.clock.pauseAt(60_000);
  await chat.button('pay').click();
  await chat.button('Confirm').waitFor();
  await chat.settled();
  return chat;
}

/** A press that counted would have begun a turn, or ended one. */
async function isStillAsking(chat: Chat) {
  await chat.settled();
  expect([await chat.button('Confirm').count(), sent]).toEqual([1, 0]);
}

// Over WebDriver BiDi, Playwright's tap does nothing.
it.each(isFirefox ? ['mouse'] : ['mouse', 'touchscreen'])(
  'ignores a press of the %s on a card that has just appeared',
  async (device) => {
    const chat = await atNewCard({ hasTouch: device === 'touchscreen' });
    const { mouse, touchscreen, clock } = chat.page;
    const at = await centreOf(chat.button('Confirm'));
    const press = () => (device === 'mouse' ? mouse.click(...at) : touchscreen.tap(...at));
    // Someone who keeps pressing has not read it either.
    for (const pause of [200, 400, 400]) {
      await clock.runFor(pause);
      await press();
    }
    await isStillAsking(chat);
    await clock.resume();
    await chat.press('Confirm');
    expect(sent).toBe(1);
  },
);

it('ignores the second click of a slow double click, and a press that began too early', async () => {
  const chat = await atNewCard();
  const { mouse, clock } = chat.page;
  await mouse.move(...(await centreOf(chat.button('Confirm'))));
  await mouse.down();
  await clock.runFor(1000);
  await mouse.up();
  await isStillAsking(chat);
  await clock.runFor(1000);
  // Firefox counts the clicks by its own clock.
  if (isFirefox) await chat.button('Confirm').dispatchEvent('click', { detail: 2 });
  else {
    await mouse.down({ clickCount: 2 });
    await mouse.up({ clickCount: 2 });
  }
  await isStillAsking(chat);
});

it('ignores a click on a button that has just moved', async () => {
  const chat = await atNewCard({ viewport: { width: 800, height: 700 } });
  await chat.page.clock.runFor(1000);
  await chat.page.setViewportSize({ width: 1000, height: 560 });
  await chat.button('Confirm').and(chat.page.locator('[aria-disabled=true]')).waitFor();
  await chat.page.mouse.click(...(await centreOf(chat.button('Confirm'))));
  await isStillAsking(chat);
});

it('ignores Enter on a new button that was given the focus, and an Enter that is held down', async () => {
  const chat = await atNewCard();
  const { keyboard, clock } = chat.page;
  await chat.button('Confirm').focus();
  await keyboard.down('Enter');
  await clock.runFor(1000);
  await keyboard.down('Enter');
  await keyboard.up('Enter');
  await isStillAsking(chat);
  await keyboard.press('Enter');
  await chat.lastAnswerIs('Result 1');
});

it('ignores the second click of a double click on a button of the head', async () => {
  const chat = await site.chatWith(agentId);
  await chat.say('one');
  await chat.button('New conversation').click({ trial: true });
  await chat.button('New conversation').dispatchEvent('click', { detail: 2 });
  expect(await chat.said('user')).toEqual(['one']);
});

it('warns before the buttons of a card that repeats a write whose outcome is unknown', async () => {
  const url = site.api.on('/lost', (_, response) => response.writeHead(502).end());
  const chat = await site.chatWith(
    await site.publish(offering([{ ...pay, request: { method: 'POST', url } }])),
  );
  await chat.press('pay', 'Confirm', 'pay');
  await screenshot(chat.page, 'widget-warning');
  expect(await chat.log.locator('.asking').locator('[role=alert], button').allInnerTexts()).toEqual([
    expect.stringMatching(/\w/),
    'Cancel',
    'Confirm',
  ]);
});
