import { connect, publish, useBank } from '@wakil/e2e';
import { accessibilityFaults } from './accessibility';
import { useBrowser } from './browser';

const browser = useBrowser();
const bank = useBank();

it("logs in on an MCP link's page, which shows the code to type", async () => {
  const agentId = await publish(bank.agent());
  const { visitor, user } = await bank.customer(agentId);
  const page = await browser.newPage();
  async function person({ url }) {
    if (!url) return { action: 'accept', content: { code: await page.locator('output').textContent() } };
    await page.goto(url);
    await page.getByLabel('Username').fill(user);
    await page.getByLabel('Password').fill('marker-password');
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole('button', { name: 'Log in' }).click();
    await page.getByText('Give it to nobody else').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    return { action: 'accept' };
  }
  const mcp = await connect(agentId, visitor, { elicitation: { form: {}, url: {} }, person });
  expect((await mcp.call('balance')).text).toContain(`/users/${user}/balance`);
});

it("confirms on an MCP link's page", async () => {
  const agentId = await publish(bank.agent());
  const { visitor, logIn, sent } = await bank.customer(agentId);
  await logIn();
  const page = await browser.newPage();
  async function person({ url }) {
    await page.goto(url);
    await page.getByRole('button', { name: 'Confirm' }).waitFor();
    expect(sent('transfer')).toHaveLength(0);
    await page.getByRole('button', { name: 'Confirm' }).click();
    await page.getByText('go back to your assistant').waitFor();
    return { action: 'accept' };
  }
  const mcp = await connect(agentId, visitor, { elicitation: { url: {} }, person });
  expect((await mcp.call('transfer')).run.status).toBe('completed');
  expect(sent('transfer')).toHaveLength(1);
});
