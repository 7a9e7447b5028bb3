import { ask, chatOf, Client, eventually, flow } from '@wakil/e2e';
import { PHONE, screenshot } from '../browser';
import { ANA, useInstallation } from './installation';
import type { Studio } from './studio';

const { open, admin, firstRunLink, company } = useInstallation();
const WIDTH = 320;
const ON_PHONE = { ...PHONE, viewport: { width: WIDTH, height: 640 } };
const made: Record<string, string> = {};

async function visit() {
  const { id, token } = await admin().ok('POST', '/v1/sessions', { agentId: 'shop' });
  const client = new Client(token, admin().url);
  return { id, client, chat: chatOf(client, 'shop') };
}

beforeAll(async () => {
  await admin().ok('POST', '/v1/staff/first-run', { ...ANA, code: firstRunLink().split('#')[1] });
  const url = company.on('/any', () => ({}));
  const refund = { id: 'refund', type: 'http', name: 'Refund', direct: true, approval: { when: 'true' } };
  await admin().ok('PUT', '/v1/agents/shop', {
    name: 'Shop',
    allowedHosts: ['127.0.0.1'],
    actions: [{ ...refund, request: { method: 'POST', url } }],
    ...flow(ask('person'), { id: 'person', type: 'handoff', next: 'q' }),
  });
  await admin().ok('POST', '/v1/agents/shop/publish');
  const { client, chat } = await visit();
  made.conversation = (await chat.say('My kettle came broken')).state.conversationId;
  made.run = (await client.ok('POST', '/v1/runs', { agentId: 'shop', actionId: 'refund' })).id;
  await client.ok('POST', `/v1/runs/${made.run}/confirm`);
});

/** The names of the controls that reach past an edge of the screen. The flow's canvas is dragged, so it may. */
const offScreen = ({ page }: Studio) =>
  page.locator('main :is(a, button, input, [role=tab]):not(.react-flow__viewport *)').evaluateAll(
    (controls, width) =>
      controls
        .filter((control) => {
          const { left, right } = control.getBoundingClientRect();
          return left < -1 || right > width + 1;
        })
        .map((control) => control.ariaLabel ?? control.textContent),
    WIDTH,
  );

it('keeps every tab and button on a small phone, in Japanese', async () => {
  const studio = await open('account', { ...ON_PHONE, locale: 'ja' });
  const { page } = studio;
  await studio.fill({ メールアドレス: ANA.email, パスワード: ANA.password });
  await page.keyboard.press('Enter');
  await page.getByRole('main').waitFor();
  const screens = [
    ...[
      'agents/shop/actions/refund',
      'agents/shop/flow',
      'inbox/approvals',
      `inbox/shop/${made.conversation}`,
    ],
    ...['runs', 'conversations', 'sessions', 'staff'],
  ];
  for (const screen of screens) {
    await page.goto(`${admin().url}/studio/${screen}`);
    await page.locator('h1').waitFor();
    await page.locator('main .mantine-Loader-root').first().waitFor({ state: 'detached' });
    await screenshot(page, `studio/phone-${screen.replaceAll('/', '-')}`);
    expect([screen, await offScreen(studio)]).toEqual([screen, []]);
  }
});

it("lets an operator approve on a phone, and leads them away from an admin's page", async () => {
  const budi = { name: 'Budi', email: 'budi@example.com', password: ANA.password };
  await admin().ok('POST', '/v1/staff', { ...budi, role: 'operator' });
  const studio = await open('staff', ON_PHONE);
  await studio.fill({ Email: budi.email, Password: budi.password });
  await studio.press('Sign in');
  await studio.shows('My kettle came broken');
  await studio.go('Approvals');
  await studio.press('Approve');
  await studio.dialog.press('Approve');
  await eventually(async () =>
    expect((await admin().ok('GET', `/v1/runs/${made.run}`)).status).toBe('completed'),
  );
});
