import { eventually, storeSecret, unique } from '@wakil/e2e';
import { SignJWT } from 'jose';
import type { Chat } from '../chat';
import { offering, useSite } from './site';

const site = useSite();
const { api } = site;
const SECRET = 'a shared secret that is long enough to be safe';
const noticeOf = (chat: Chat, text: string) => chat.panel.getByRole('status').getByText(text);

it('shows the top of a card that is taller than a phone, also after a reload', async () => {
  const args = ['payee', 'memo'].map((name) => ({ name, type: 'string' }));
  const request = { method: 'POST', url: api.on('/tall', () => ({})) };
  const agent = offering([{ id: 'pay', type: 'http', name: 'Pay', args, request }], {
    pay: { payee: 'Budi', memo: 'A long memo. '.repeat(90) },
  });
  const chat = await site.chatWith(await site.publish(agent), {}, { viewport: { width: 375, height: 667 } });
  const showsTop = () =>
    eventually(async () => {
      const [log, card] = await Promise.all([
        chat.log.boundingBox(),
        chat.log.getByRole('group').boundingBox(),
      ]);
      expect(card!.height).toBeGreaterThan(log!.height);
      expect(Math.abs(card!.y - log!.y - 10)).toBeLessThan(10);
    });
  await chat.press('pay');
  await showsTop();
  await chat.page.reload();
  await chat.settled();
  await showsTop();
  await chat.press('Confirm');
  await chat.lastAnswerIs('Result {}');
});

describe('a visitor whom the site vouches for', () => {
  async function arrive() {
    let finish;
    const finished = new Promise((resolve) => (finish = resolve));
    const path = `/${unique('slow')}`;
    const request = { method: 'POST', url: api.on(path, () => finished.then(() => ({}))) };
    const identity = { secret: await storeSecret(SECRET), claims: { user_id: '$.sub' } };
    const agent = offering([{ id: 'pay', type: 'http', name: 'Pay', private: true, request }]);
    const chat = await site.chatWith(
      await site.publish({ ...agent, context: { mode: 'expiring', identity } }),
    );
    const identify = async (life: string) => {
      const jwt = new SignJWT({ sub: 'ana' }).setProtectedHeader({ alg: 'HS256' }).setExpirationTime(life);
      await chat.page.evaluate(`WakilAgent.identify('${await jwt.sign(Buffer.from(SECRET))}')`);
      await chat.settled();
    };
    const pay = async () => {
      await identify('1h');
      await chat.press('pay');
      await chat.button('Confirm').click();
      await eventually(async () => expect(api.requests(path)).toHaveLength(1));
    };
    return { chat, identify, pay, finish };
  }

  it('cannot start a new conversation until a write has ended', async () => {
    const { chat, pay, finish } = await arrive();
    await pay();
    await chat.button('New conversation').dispatchEvent('click');
    finish();
    await chat.lastAnswerIs('Result {}');
    await chat.press('New conversation');
    await chat.lastAnswerIs('Hello.');
  });

  it.each([
    ['a logout', ({ chat }) => chat.page.evaluate('WakilAgent.logout()')],
    ["the login's end", ({ chat }) => chat.page.clock.setFixedTime(Date.now() + 7_200_000)],
  ])('is told that a write may have gone through, if %s overtakes it', async (_, overtake) => {
    const visit = await arrive();
    await visit.pay();
    // Wakil's own clock is not ahead, so it must not bring the conversation back.
    await visit.chat.page.route('**/threads/*', (route) => route.abort());
    await overtake(visit);
    await noticeOf(visit.chat, 'may have gone through').waitFor();
    visit.finish();
    expect(await visit.chat.log.getByRole('group').count()).toBe(0);
  });

  it('is told that their login has ended, until they write again', async () => {
    const { chat, identify } = await arrive();
    await identify('3s');
    await noticeOf(chat, 'Your login has ended').waitFor();
    expect(await chat.panel.getByText('Logged in').count()).toBe(0);
    await chat.say('5');
    expect(await noticeOf(chat, 'Your login has ended').count()).toBe(0);
  });
});

describe('when the API rejects a token', () => {
  async function atTheForm(mode = 'expiring') {
    let token = 1;
    const logIn = {
      id: 'log_in',
      type: 'http',
      name: 'Log in',
      args: ['username', 'password'].map((name) => ({
        name,
        type: 'string',
        sensitive: name === 'password',
      })),
      request: {
        method: 'POST',
        url: api.on(`/${unique('login')}`, ({ body }) => ({
          id: JSON.parse(body).username,
          token: `token-${token}`,
        })),
      },
      saveToContext: { user_id: '$.id', token: '$.token' },
    };
    const url = api.on(`/${unique('balance')}`, ({ headers }, reply) =>
      reply.writeHead(headers.authorization === `Bearer token-${token}` ? 200 : 401).end(`${token}00`),
    );
    const request = { url, headers: { authorization: 'Bearer <token>' } };
    const { actions, flow } = offering([
      { id: 'balance', type: 'http', name: 'Balance', private: true, request },
    ]);
    const context = { mode, loginAction: 'log_in' };
    const chat = await site.chatWith(await site.publish({ context, actions: [logIn, ...actions], flow }));
    await chat.press('balance');
    await chat.logIn('ana', 'marker-password');
    await chat.lastAnswerIs('Result 100');
    const other = await chat.inNewTab();
    token++;
    await chat.press('balance');
    return { chat, other };
  }

  async function showsOnlyTheForm(chat: Chat) {
    await chat.log.getByLabel('Password').waitFor();
    await chat.settled();
    expect([await chat.said('assistant'), await chat.said('user')]).toEqual([[], []]);
    expect(await chat.panel.getByText('Logged in').count()).toBe(0);
  }

  it('every tab shows only the form, also after a reload, and the login brings all back', async () => {
    const { chat, other } = await atTheForm();
    await showsOnlyTheForm(chat);
    await showsOnlyTheForm(other);
    await chat.page.reload();
    await showsOnlyTheForm(chat);
    await chat.logIn('ana', 'marker-password');
    for (const tab of [chat, other]) {
      await tab.lastAnswerIs('Result 200');
      expect(await tab.said('assistant')).toEqual(['Hello.', 'Result 100', 'Result 200']);
    }
  });

  it('a login that lasts until logout is offered anew, also after a reload, and can be declined', async () => {
    const { chat } = await atTheForm('persistent');
    await chat.press('Cancel', 'balance');
    await chat.page.reload();
    await chat.log.getByLabel('Password').waitFor();
    expect(await chat.panel.getByText('Logged in').count()).toBe(0);
    await chat.settled();
    await chat.say('ana marker-password1');
    expect((await chat.said('user')).at(-1)).toBe('***');
    await chat.logIn('ana', 'marker-password');
    await chat.panel.getByText('Logged in').waitFor();
    await chat.say('balance');
    await chat.lastAnswerIs('Result 200');
  });

  it.each([
    ['a cancel', (chat: Chat) => chat.press('Cancel')],
    ["somebody else's login", (chat: Chat) => chat.logIn('budi', 'marker-password')],
  ])('%s leaves neither the form nor the history', async (_, leave) => {
    const { chat } = await atTheForm();
    await leave(chat);
    await chat.lastAnswerIs('Hello.');
    expect([await chat.said('user'), await chat.log.getByLabel('Password').count()]).toEqual([[], 0]);
  });
});
