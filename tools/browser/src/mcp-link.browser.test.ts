import { connect, pageOf, publish, useBank } from '@wakil/e2e';
import { accessibilityFaults } from './accessibility';
import { useBrowser } from './browser';

const browser = useBrowser();
const bank = useBank();

it("logs in and confirms on an MCP link's page", async () => {
  const agentId = await publish(bank.agent());
  const { visitor, user, sent } = await bank.customer(agentId);
  const mcp = await connect(agentId, visitor, { era: '2025' });
  const page = await browser.newPage();
  await page.goto(pageOf((await mcp.call('transfer')).text).url);
  await page.getByLabel('Username').fill(user);
  await page.getByLabel('Password').fill('marker-password');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Log in' }).click();
  await page.getByRole('button', { name: 'Confirm' }).waitFor();
  expect(sent('transfer')).toHaveLength(0);
  await page.getByRole('button', { name: 'Confirm' }).click();
  await page.getByText('go back to your assistant').waitFor();
  expect((await mcp.call('transfer')).run.status).toBe('completed');
  expect(sent('transfer')).toHaveLength(1);
});
