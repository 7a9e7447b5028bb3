import { admin, Client, eventually, storeSecret, unique } from '@wakil/e2e';
import { SignJWT } from 'jose';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ENGINE, LAUNCH } from '../browser';
import { Chat } from '../chat';
import { offering, useSite } from './site';

const site = useSite();
const { api } = site;
const SECRET = 'a shared secret that is long enough to be safe';
const users = api.on('/users/*', ({ path }) => JSON.stringify(path.slice('/users/'.length)));
const own = (id: string, method: string) => ({
  id,
  type: 'http',
  name: id,
  private: true,
  request: { method, url: `${users}<user_id>/${id}` },
});
const logIn = {
  id: 'log_in',
  type: 'http',
  name: 'Log in',
  args: [
    { name: 'username', type: 'string', required: true },
    { name: 'password', type: 'string', required: true, sensitive: true },
  ],
  request: {
    method: 'POST',
    url: api.on('/login', ({ body }) => ({ id: JSON.parse(body).username, token: 'first-token' })),
  },
  saveToContext: { user_id: '$.id', token: '$.token' },
};
const jwtOf = (sub: string, secret = SECRET) =>
  new SignJWT({ sub }).setProtectedHeader({ alg: 'HS256' }).setExpirationTime('1h').sign(Buffer.from(secret));

async function publishBank(context = {}, ...more: object[]) {
  const { actions, flow } = offering([own('balance', 'GET'), own('transfer', 'POST')]);
  const identity = { secret: await storeSecret(SECRET), claims: { user_id: '$.sub' } };
  return site.publish({
    context: { loginAction: 'log_in', identity, ...context },
    actions: [logIn, ...actions, ...more],
    flow,
  });
}
let bank: string;
beforeAll(async () => (bank = await publishBank()));

async function logInAs(chat: Chat, user: string): Promise<Chat> {
  await chat.press('balance');
  await chat.logIn(user, 'marker-password');
  await chat.lastAnswerIs(`Result ${user}/balance`);
  return chat.settled();
}
const sessionOf = async ({ page }: Chat) =>
  JSON.parse(await page.evaluate(`localStorage['wakil:${process.env.E2E_URL}:${bank}']`));
async function isLoggedOut(chat: Chat) {
  await chat.lastAnswerIs('Hello.');
  await chat.press('balance');
  await chat.log.getByLabel('Password').waitFor();
}

it('sends the password to the session service alone, and keeps it nowhere', async () => {
  const chat = await site.chatWith(bank);
  const sentTo = await chat.recordRequests();
  await logInAs(chat, 'ana');
  expect(await sentTo('marker-password')).toEqual([expect.stringMatching(/\/v1\/sessions\/[^/]+\/login$/)]);
  expect(await chat.page.evaluate('JSON.stringify([localStorage, sessionStorage])')).not.toContain(
    'marker-password',
  );
});

it('puts the focus in a login form, also when the panel is opened at one', async () => {
  const chat = await site.chatWith(bank);
  const focused = chat.log.getByLabel('Username').and(chat.page.locator(':focus'));
  await chat.say('balance');
  await focused.waitFor();
  await chat.page.keyboard.press('Escape');
  await chat.open();
  await focused.waitFor();
  await chat.field.fill('marker-password');
  expect(await chat.stored()).not.toContain('marker-password');
});

it('asks for the second step of a login', async () => {
  const check = {
    ...own('check', 'POST'),
    args: [{ name: 'code', type: 'string', required: true, sensitive: true }],
    request: { method: 'POST', url: api.on('/check', () => ({ token: 'second-token' })) },
    saveToContext: { token: '$.token' },
  };
  const chat = await site.chatWith(await publishBank({ secondStep: { action: 'check' } }, check));
  await chat.press('balance');
  await chat.logIn('ana', 'marker-password');
  await chat.log.getByLabel('Code').waitFor();
  await chat.page.keyboard.type('0812\n');
  await chat.lastAnswerIs('Result ana/balance');
  expect(JSON.parse(api.requests('/check')[0].body)).toEqual({ code: '0812' });
});

it('asks for context in a form, and says which field is wrong', async () => {
  const notify = { ...own('notify', 'GET'), request: { url: `${users}<user_id>/<phone>` } };
  const { actions, flow } = offering([notify]);
  const askable = [{ name: 'phone', type: 'string', pattern: '^0\\d+$' }];
  const context = { loginAction: 'log_in', askable };
  const chat = await site.chatWith(await site.publish({ context, actions: [logIn, ...actions], flow }));
  await chat.press('notify');
  await chat.logIn('ana', 'marker-password');
  await chat.log.getByLabel('Phone').fill('none');
  await chat.press('Continue');
  await chat.shows('Check this field.');
  await chat.log.getByLabel('Phone').fill('0812');
  await chat.press('Continue');
  await chat.lastAnswerIs('Result ana/0812');
});

it('is still logged in, with a new conversation, after the browser was closed for days', async () => {
  const profile = mkdtempSync(join(tmpdir(), 'wakil-profile-'));
  const url = site.pageFor(bank);
  async function daysOn(days: number, use: (chat: Chat) => Promise<unknown>) {
    const browser = await ENGINE.launchPersistentContext(profile, LAUNCH);
    try {
      await browser.clock.setFixedTime(Date.now() + days * 86_400_000);
      const page = await browser.newPage();
      await page.goto(url);
      await use(await new Chat(page).open());
    } finally {
      await browser.close();
    }
  }
  await daysOn(0, (chat) => logInAs(chat, 'ana'));
  await daysOn(9, async (chat) => {
    await chat.press('balance');
    expect(await chat.said('assistant')).toEqual(['Hello.', 'Result ana/balance']);
  });
  rmSync(profile, { recursive: true });
});

it.each([
  ['its button', (chat: Chat) => chat.press('Log out')],
  ['logout()', (chat: Chat) => chat.page.evaluate('WakilAgent.logout()')],
  [
    'logout() as the page is left',
    (chat: Chat) =>
      Promise.all([
        chat.page.waitForEvent('load'),
        chat.page.evaluate('WakilAgent.logout(); location.reload()'),
      ]),
  ],
])('clears every tab on a logout by %s', async (_, logOut) => {
  const first = await logInAs(await site.chatWith(bank), 'ana');
  const second = await first.inNewTab();
  await second.shows('Result ana/balance');
  const { id, token } = await sessionOf(first);
  await logOut(first);
  await second.lastAnswerIs('Hello.');
  await isLoggedOut(first);
  await eventually(async () =>
    expect((await new Client(token).ok('GET', `/v1/sessions/${id}`)).loggedIn).toBe(false),
  );
});

it("puts one visitor's history and confirmation out of reach when the page identifies another", async () => {
  const [ana, budi] = [unique('ana'), unique('budi')];
  const before = `<script>WakilAgentQueue = [(agent) => agent.identify('${await jwtOf(ana)}')]</script>`;
  const chat = await site.chatWith(bank, { before });
  await chat.press('balance', 'transfer');
  await chat.page.reload();
  await chat.shows(`Result ${ana}/balance`);
  await chat.button('Confirm').waitFor();

  await chat.page.evaluate(
    `WakilAgent.identify('${await jwtOf(ana)}'); WakilAgent.identify('${await jwtOf(budi)}')`,
  );
  await chat.settled();
  await chat.press('balance');
  expect(await chat.said('assistant')).toEqual(['Hello.', `Result ${budi}/balance`]);
  expect([await chat.button('Confirm').count(), api.requests(`/users/${ana}/transfer`)]).toEqual([0, []]);
});

it('rejects a bad JWT, and logs out whoever was there', async () => {
  const chat = await logInAs(await site.chatWith(bank), 'ana');
  const forged = await jwtOf('budi', SECRET.toUpperCase());
  await expect(chat.page.evaluate(`WakilAgent.identify('${forged}')`)).rejects.toThrow();
  await isLoggedOut(chat);
});

it('goes on in a new session when its own was revoked', async () => {
  const chat = await logInAs(await site.chatWith(bank), 'ana');
  const { id } = await sessionOf(chat);
  await admin.ok('DELETE', `/v1/sessions/${id}`);
  await chat.say('one');
  expect(await chat.said('assistant')).toEqual(['Hello.', 'Heard one']);
});
