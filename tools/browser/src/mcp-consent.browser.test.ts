import { connect, nobody, oauthApp, publish, useBank } from '@wakil/e2e';
import { accessibilityFaults } from './accessibility';
import { screenshot, useBrowser } from './browser';

const browser = useBrowser();
const bank = useBank();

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
