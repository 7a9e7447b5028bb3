import { connect, flow, publish, useBank, useMessenger } from '@wakil/e2e';
import { accessibilityFaults } from './accessibility';
import { useBrowser } from './browser';

const browser = useBrowser();
const bank = useBank();
const channel = useMessenger('whatsapp');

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

it("logs in and takes a secret on the pages of a chat's links", async () => {
  const pin = { name: 'pin', type: 'string', required: true, sensitive: true };
  const unlock = bank.action('unlock', 'POST', '/users/<user_id>/unlock', {
    args: [pin],
    confirm: { enabled: false },
  });
  const agentId = await channel.connect({
    ...bank.agent({}, unlock),
    ...flow(
      { id: 'who', type: 'login', next: 'pin' },
      { id: 'pin', type: 'question', text: 'Your PIN?', expects: 'secret', next: 'send' },
      { id: 'send', type: 'action', action: 'unlock', args: { pin: '{{pin.text}}' }, next: 'done' },
      { id: 'done', type: 'message', text: 'All set' },
    ),
  });
  const { user, sent } = await bank.customer(agentId);
  const [person, page] = [channel.platform.person(), await browser.newPage()];
  await page.setViewportSize({ width: 320, height: 600 });
  await person.say('Hello');
  const [loginLink] = (await person.until('Log in')).links;
  await page.goto(loginLink!);
  await page.getByText('If someone sent you this link, close it').waitFor();
  await page.getByLabel('Username').fill(user);
  await page.getByLabel('Password').fill('marker-password');
  await page.getByRole('button', { name: 'Log in' }).click();
  await page.getByText('Send this code in your own chat').waitFor();
  await person.say((await page.locator('output').textContent())!);

  await page.goto((await person.until('on this page')).links[0]!);
  await page.getByLabel('Your answer').fill('564738');
  expect(await page.getByLabel('Your answer').getAttribute('type')).toBe('password');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await page.getByText('go back to the chat').waitFor();
  await person.until('All set');
  expect(sent('unlock').map(({ body }) => JSON.parse(body))).toEqual([{ pin: '564738' }]);
  await page.goto(loginLink!);
  await page.getByText('This link has been used').waitFor();
});
