import { eventually, storeSecret } from '@wakil/e2e';
import { SignJWT } from 'jose';
import type { Chat } from '../chat';
import { ECHO, useSite } from './site';

const site = useSite();
const SECRET = 'a shared secret that is long enough to be safe';
let agentId: string;
beforeAll(async () => {
  const identity = { secret: await storeSecret(SECRET), claims: { user_id: '$.sub' } };
  agentId = await site.publish({ context: { mode: 'expiring', identity }, flow: ECHO });
});

async function identify(chat: Chat, sub: string, life = '1h') {
  const jwt = await new SignJWT({ sub })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime(life)
    .sign(Buffer.from(SECRET));
  await chat.page.evaluate(`WakilAgent.identify('${jwt}')`);
  await chat.settled();
}

async function leftNothing(chat: Chat) {
  await eventually(async () =>
    expect([await chat.said('user'), await chat.said('assistant'), await chat.field.inputValue()]).toEqual([
      [],
      ['Hello.'],
      '',
    ]),
  );
}

it("keeps a visitor's draft when they are identified again, and not for the next visitor", async () => {
  const chat = await site.chatWith(agentId);
  await identify(chat, 'ana');
  await chat.field.fill('My draft');
  await identify(chat, 'ana');
  expect(await chat.field.inputValue()).toBe('My draft');
  await identify(chat, 'budi');
  await leftNothing(chat);
});

it('leaves no draft in any tab after a logout, and sends no message that waited for its turn', async () => {
  const chat = await site.chatWith(agentId);
  await identify(chat, 'ana');
  const other = await chat.inNewTab();
  await other.field.fill('Other draft');
  const sentTo = await chat.recordRequests();
  let turns = 0;
  await chat.page.route('**/v1/conversations/*', (route) => turns++ && route.continue());
  await chat.type('Hangs');
  await chat.type('Queued');
  await chat.field.fill('My draft');
  await chat.press('Log out');
  await leftNothing(chat);
  await leftNothing(other);
  expect([(await sentTo('Hangs')).length, await sentTo('Queued')]).toEqual([1, []]);
});

it.each([
  ['a logout', (chat: Chat) => chat.page.evaluate('WakilAgent.logout()')],
  ["another visitor's arrival", (chat: Chat) => identify(chat, 'budi')],
])('neither shows nor sends what an earlier page left unsent, after %s', async (_, leave) => {
  const chat = await site.chatWith(agentId);
  await identify(chat, 'ana');
  await chat.page.route('**/v1/conversations/*', (route) => route.abort());
  await chat.say('marker-unsent');
  await chat.field.fill('marker-draft');
  await chat.page.reload();
  await chat.shows('Not sent');
  await chat.page.unrouteAll();
  await leave(chat);
  await leftNothing(chat);
  await chat.settled();
  expect(await chat.stored()).not.toContain('marker');
  await chat.page.reload();
  await chat.settled();
  await leftNothing(chat);
});

it('stores no secret, and says after a reload that one was not sent', async () => {
  const chat = await site.chatWith(agentId);
  const restore = await chat.cutOff();
  await chat.say('My password is marker-one');
  await chat.field.fill('password: marker-two');
  expect(await chat.stored()).not.toContain('marker');
  await chat.page.reload();
  await chat.shows('Not sent. Type it again.');
  restore();
  await chat.say('Never mind');
  expect(await chat.said('user')).toEqual(['Never mind']);
});

it('drops the messages by itself when the login ends', async () => {
  const chat = await site.chatWith(agentId);
  await identify(chat, 'ana', '3s');
  await chat.say('My balance');
  await chat.field.fill('My draft');
  await leftNothing(chat);
});

it('masks the typing and the bubble of a secret answer, and a card number once Wakil has it', async () => {
  const url = site.api.on('/unlock', () => ({}));
  const args = [{ name: 'pin', type: 'string', sensitive: true }];
  const actions = [
    {
      id: 'unlock',
      type: 'http',
      name: 'Unlock',
      args,
      request: { method: 'POST', url },
      confirm: { enabled: false },
    },
  ];
  const [, ask, echo] = ECHO.nodes;
  const nodes = [
    { id: 'pin', type: 'question', text: 'Your PIN?', next: 'run' },
    { id: 'run', type: 'action', action: 'unlock', args: { pin: '{{pin.text}}' }, next: 'ask' },
    ask,
    echo,
  ];
  const chat = await site.chatWith(await site.publish({ actions, flow: { start: 'pin', nodes } }));
  await chat.panel.locator('input[type=password]:focus').waitFor();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await chat.page.route('**/v1/conversations/*', (route) => held.then(() => route.continue()));
  await chat.page.keyboard.type('4821');
  expect(await chat.stored()).not.toContain('"4821"');
  await chat.page.keyboard.press('Enter');
  await eventually(async () => expect(await chat.said('user')).toEqual(['***']));
  expect(await chat.stored()).not.toContain('"4821"');
  release();
  await chat.panel.locator('textarea:focus').waitFor();
  await chat.say('Block 4111 1111 1111 1111');
  expect(await chat.said('user')).toEqual(['***', 'Block ***']);
  expect(site.api.requests('/unlock').map(({ body }) => body)).toEqual(['{"pin":"4821"}']);
});
