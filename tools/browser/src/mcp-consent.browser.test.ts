import { connect, nobody, oauthApp, publish, useBank, useOAuthProvider, visitorOf } from '@wakil/e2e';
import { accessibilityFaults } from './accessibility';
import { screenshot, useBrowser } from './browser';

const browser = useBrowser();
const bank = useBank();
const provider = useOAuthProvider(bank.api);

it('denies an MCP client, then allows it and logs in', async () => {
  const agentId = await publish({ ...bank.agent(), name: 'Bank', mcp: { oauth: true } });
  const { user } = await bank.customer(agentId);
  const app = oauthApp(agentId, { redirectUrl: bank.api.on('/back', () => ({})) });
  const pageUrl = await app.begin();
  const page = await browser.newPage();

  await page.goto(pageUrl.replace('S256', 'plain'));
  await page.getByText('cannot be connected').waitFor();
  const reply = await page.goto(pageUrl);
  expect(reply?.headers()['content-security-policy']).toContain("frame-ancestors 'none'");
  await page.getByRole('button', { name: 'Deny' }).click();
  await page.waitForURL(/error=access_denied/);

  await page.goto(pageUrl);
  expect(await page.locator('dl').innerText()).toMatch(/Test app\s+Returns to\s+127\.0\.0\.1/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await screenshot(page, 'mcp-consent');
  await page.getByRole('button', { name: 'Allow' }).click();
  await page.getByLabel('Username').fill(user);
  await page.getByLabel('Password').fill('marker-password');
  await screenshot(page, 'mcp-consent-login');
  await page.getByRole('button', { name: 'Log in' }).click();
  await page.waitForURL(/code=wkc_/);

  await app.finish(page.url());
  const client = await connect(agentId, nobody, { authProvider: app.provider });
  expect((await client.call('balance')).text).toContain(`/users/${user}/balance`);
});

it("logs in at the company's provider, from the consent page and from a link's page", async () => {
  const agentId = await provider.publish({ mcp: { oauth: true } });
  async function logIn(page, account: string) {
    const [popUp] = await Promise.all([
      page.waitForEvent('popup'),
      page.getByRole('button', { name: 'Log in' }).click(),
    ]);
    await popUp.getByLabel('Account').fill(account);
    await popUp.getByRole('button', { name: 'Allow' }).click({ noWaitAfter: true });
    return popUp;
  }
  const app = oauthApp(agentId, { redirectUrl: bank.api.on('/back', () => ({})) });
  const page = await browser.newPage();
  await page.goto(await app.begin());
  await page.getByRole('button', { name: 'Allow' }).click();
  await logIn(page, 'ana');
  await page.waitForURL(/code=wkc_/);
  await app.finish(page.url());
  const client = await connect(agentId, nobody, { authProvider: app.provider });
  expect((await client.call('me')).text).toContain('"account":"ana"');

  const linkPage = await browser.newPage();
  let code: string;
  async function person({ url }) {
    if (!url) return { action: 'accept', content: { code } };
    await linkPage.goto(url);
    code = await (await logIn(linkPage, 'budi')).getByText(/^\d{4} \d{4}$/).textContent();
    return { action: 'accept' };
  }
  const linked = await connect(agentId, await visitorOf(agentId), {
    elicitation: { form: {}, url: {} },
    person,
  });
  expect((await linked.call('me')).text).toContain('"account":"budi"');
});
