import { admin, eventually } from '@wakil/e2e';
import { accessibilityFaults } from '../accessibility';
import { PHONE, screenshot } from '../browser';
import { Chat } from '../chat';
import { ECHO, useSite } from './site';

const site = useSite();
const [hello, , echo] = ECHO.nodes;
const nodes = [
  hello,
  { id: 'ask', type: 'question', choices: [{ label: 'Person', next: 'person' }], onOther: 'echo' },
  echo,
  { id: 'person', type: 'handoff', text: 'One moment.', next: 'back' },
  { id: 'back', type: 'message', text: 'Back with me.', next: 'ask' },
];

async function arrive(options = {}) {
  const agentId = await site.publish({ flow: { start: 'hello', nodes } });
  const chat = await site.chatWith(agentId, {}, options);
  const { items } = await admin.ok('GET', `/v1/conversations/${agentId}/transcripts`);
  const path = `/v1/conversations/${agentId}/transcripts/${items[0].id}`;
  const write = (text: string) => admin.ok('POST', `${path}/messages`, { text });
  return { agentId, chat, write, resolve: () => admin.ok('POST', `${path}/resolve`) };
}
const status = ({ page }: Chat, text: string) => page.getByRole('status').getByText(text).waitFor();

it('shows that a person is awaited and has joined, and what they write, until they give the chat back', async () => {
  const { chat, write, resolve } = await arrive(PHONE);
  await chat.press('Person');
  await status(chat, 'Waiting for a person');
  const release = await chat.holdTurns();
  await chat.type('Anybody?');
  await chat.shows('Anybody?');
  expect(await chat.log.getByRole('img', { name: 'Working…' }).count()).toBe(0);
  release();
  await chat.settled();
  await write('Ana here. How can I help?');
  await status(chat, 'A person has joined');
  expect(await chat.log.locator('.operator').innerText()).toMatch(/^Support team\s+Ana here/);
  await screenshot(chat.page, 'widget-operator');
  expect(await accessibilityFaults(chat.page)).toEqual([]);
  await resolve();
  await chat.lastAnswerIs('Back with me.');
  expect(await chat.panel.getByText('A person has joined').count()).toBe(0);
});

it('marks what is unread with the panel closed, on the next page too, and then asks nothing more', async () => {
  const { agentId, chat, write, resolve } = await arrive();
  const { page } = chat;
  await page.evaluate('WakilAgent.close()');
  await write('One');
  await status(chat, 'New messages: 1');
  await page.goto(site.pageFor(agentId));
  await write('Two');
  await status(chat, 'New messages: 2');
  await screenshot(page, 'widget-unread');
  expect(await accessibilityFaults(page)).toEqual([]);
  await resolve();
  await page.waitForFunction(() =>
    Object.values(localStorage).some((text) => text.includes('"expectsNews":false')),
  );

  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await page.reload();
  await status(chat, 'New messages: 2');
  expect(asked.filter((path) => path.startsWith('/v1/'))).toEqual([`/v1/sessions/embeds/${agentId}`]);
  await chat.open();
  expect(await chat.said('assistant')).toEqual(['Hello.', 'One', 'Two']);
  await page.evaluate('WakilAgent.close()');
  await page.reload();
  await chat.button('Open chat').waitFor();
  expect(await page.locator('.unread').count()).toBe(0);
});

it('keeps a conversation that waits for a person, however many days pass', async () => {
  const { chat, write } = await arrive();
  await chat.press('Person');
  await chat.page.clock.setFixedTime(Date.now() + 3 * 86_400_000);
  await chat.page.reload();
  await write('Sorry for the wait');
  await chat.lastAnswerIs('Sorry for the wait');
});

it('connects again after a stream that is refused, and after one that falls silent', async () => {
  const { chat, write } = await arrive();
  const { page } = chat;
  let streams = 0;
  await page.route('**/changes', (route) =>
    ++streams === 1 ? route.abort() : streams > 2 && route.continue(),
  );
  await page.clock.install();
  await page.reload();
  await eventually(async () => expect(streams).toBe(2));
  await write('Still here');
  await page.clock.runFor(30_000);
  await chat.lastAnswerIs('Still here');
});

it('delivers what was written for a person to the inbox, in order across tabs, though they have left by then', async () => {
  const { chat, write, resolve } = await arrive();
  await chat.press('Person');
  await write('Ana here');
  await chat.lastAnswerIs('Ana here');
  const other = await chat.inNewTab();
  const context = chat.page.context();
  await context.route('**/v1/conversations/*', (route) => route.abort());
  for (const text of ['one', 'card 4111 1111 1111 1111 two', 'three']) await chat.type(text);
  await resolve();
  await chat.page.reload();
  await chat.shows('Type it again');
  expect(await chat.page.evaluate(() => JSON.stringify(localStorage))).not.toContain('three');
  await context.unroute('**/v1/conversations/*');
  await chat.type('card 4111 1111 1111 1111 four');
  await other.shows('four');
  await other.shows('Heard card');
  expect((await other.said('user')).join()).toMatch(/^Person,one,three,card \S+ four$/);
  expect((await other.said('assistant')).filter((text) => text.startsWith('Heard'))).toHaveLength(1);
  await status(other, 'A person may still answer');
});

it('serves seven tabs with one stream, which another takes over when its tab is closed', async () => {
  const { chat, write } = await arrive();
  const tabs = [chat];
  while (tabs.length < 7) tabs.push(await chat.inNewTab());
  await chat.say('seven');
  await chat.lastAnswerIs('Heard seven');
  await write('To all');
  for (const tab of tabs) await tab.lastAnswerIs('To all');
  await tabs.pop()!.page.close();
  await write('To the rest');
  for (const tab of tabs) await tab.lastAnswerIs('To the rest');
});
