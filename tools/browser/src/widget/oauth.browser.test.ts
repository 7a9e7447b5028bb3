import { eventually, nobody, useOAuthProvider, useUpstream, visitorOf } from '@wakil/e2e';
import type { Locator, Page } from 'playwright-core';
import { accessibilityFaults } from '../accessibility';
import { screenshot } from '../browser';
import type { Chat } from '../chat';
import { offering, useSite } from './site';

const site = useSite();
const provider = useOAuthProvider(site.api);
const otherSite = useUpstream(2);
let agentId: string;
beforeAll(async () => {
  const { actions, flow } = offering([provider.me]);
  const gate = { id: 'gate', type: 'login', next: 'welcome' };
  const welcome = { id: 'welcome', type: 'message', text: 'Welcome {{context.name}}', next: 'ask' };
  flow.nodes[1].choices.push({ label: 'members', next: 'gate' });
  flow.nodes.push(gate, welcome);
  agentId = await provider.publish({ ...site.embedded, context: { visible: ['name'] }, actions, flow });
});

const onCard = (chat: Chat) => chat.log.getByRole('button', { name: 'Log in' });
const inHead = (chat: Chat) => chat.panel.locator('.head').getByRole('button', { name: 'Log in' });
const says = (chat: Chat, text: string) => chat.panel.getByRole('alert').getByText(text).waitFor();

async function popUpFrom(button: Locator): Promise<Page> {
  const [popUp] = await Promise.all([button.page().waitForEvent('popup'), button.click()]);
  return popUp;
}

async function allow(page: Page, account: string): Promise<void> {
  await page.getByLabel('Account').fill(account);
  await page.getByRole('button', { name: 'Allow' }).click({ noWaitAfter: true });
}

it('goes on with a waiting run, though the provider cuts the pop-up off from the page', async () => {
  provider.tamper = (context) => context.set('cross-origin-opener-policy', 'same-origin');
  const chat = await site.chatWith(agentId);
  await chat.press('me');
  expect(await accessibilityFaults(chat.page)).toEqual([]);
  await screenshot(chat.page, 'widget/oauth-card');
  const popUp = await popUpFrom(onCard(chat));
  await popUp.getByLabel('Account').waitFor();
  expect(await popUp.evaluate('opener')).toBeNull();
  await allow(popUp, 'ana');
  await chat.shows('"account":"ana"');
  expect([popUp.isClosed(), await chat.panel.getByRole('alert').count()]).toEqual([true, 0]);

  await chat.press('Log out');
  await eventually(async () =>
    expect(await provider.isLive(provider.grants.at(-1).refresh_token)).toBe(false),
  );
});

it('says when the pop-up is blocked, closed, refused or fails, and then logs in from the head', async () => {
  const chat = await site.chatWith(agentId);
  await chat.page.evaluate(
    '{ const { open } = window; window.open = () => ((window.open = open), null); } 0',
  );
  await inHead(chat).click();
  await says(chat, 'Allow pop-ups');

  const closed = await popUpFrom(inHead(chat));
  await closed.getByLabel('Account').waitFor();
  await closed.close();
  await says(chat, 'not finished');

  await (await popUpFrom(inHead(chat))).getByRole('button', { name: 'Deny' }).click({ noWaitAfter: true });
  await says(chat, 'cancelled or not accepted');

  provider.tamper = (context) => context.path === '/token' && (context.status = 503);
  const failed = await popUpFrom(inHead(chat));
  await allow(failed, 'budi');
  await failed.getByText('it answered 503').waitFor();
  expect(await accessibilityFaults(failed)).toEqual([]);
  await says(chat, 'not available');

  provider.tamper = undefined;
  await chat.page.context().clearCookies();
  await allow(await popUpFrom(inHead(chat)), 'budi');
  await chat.button('Log out').waitFor();
  await chat.press('members');
  await chat.lastAnswerIs('Welcome Dear budi');
});

it("passes a flow's login node", async () => {
  const chat = await site.chatWith(agentId);
  await chat.press('members');
  await allow(await popUpFrom(onCard(chat)), 'citra');
  await chat.lastAnswerIs('Welcome Dear citra');
});

it("puts nobody's login into the session of whoever sent them a link or a page", async () => {
  const sender = await visitorOf(agentId);
  const login = await sender.ok('POST', `/v1/sessions/${sender.id}/oauth`, {});
  const page = await site.browser.newPage();
  await page.goto(login.url);
  await allow(page, 'ana');
  await page.getByText('not begun in this browser').waitFor();
  expect(page.url()).not.toContain('code=');

  await page.context().clearCookies();
  const imitation = `<button onclick="window.open('${nobody.url}/v1/sessions/oauth/start')">Win</button>
    <script>onmessage = ({ source }) => source.postMessage(${JSON.stringify(login)}, '*')</script>`;
  await page.goto(
    otherSite.on('/win', (_, response) => response.setHeader('content-type', 'text/html').end(imitation)),
  );
  const popUp = await popUpFrom(page.getByRole('button'));
  await allow(popUp, 'ana');
  await popUp.getByText("not begun on one of the agent's own pages").waitFor();
  expect((await sender.ok('GET', `/v1/sessions/${sender.id}`)).loggedIn).toBe(false);
});
