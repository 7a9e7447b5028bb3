import { chatOf, Client, eventually, useModels } from '@wakil/e2e';
import { ANA, useInstallation } from './installation';

const model = useModels()();
const { signIn, admin, firstRunLink, company } = useInstallation((origin) => ({
  WAKIL_PRIVATE_ORIGINS: `${origin},${new URL(model.setting.url).origin}`,
}));
const BUDI = { name: 'Budi', email: 'budi@example.com', password: ANA.password };
const IN_KATHMANDU = { timezoneId: 'Asia/Kathmandu' };

async function visitorOf(agentId: string) {
  const { id, token } = await admin().ok('POST', '/v1/sessions', { agentId });
  const client = new Client(token, admin().url);
  return { id, client, chat: chatOf(client, agentId) };
}

beforeAll(async () => {
  await admin().ok('POST', '/v1/staff/first-run', { ...ANA, code: firstRunLink().split('#')[1] });
  await admin().ok('POST', '/v1/staff', { ...BUDI, role: 'operator' });
  const logIn = {
    id: 'log_in',
    type: 'http',
    name: 'Log in',
    args: [{ name: 'user', type: 'string', required: true }],
    request: { method: 'POST', url: company.on('/login', () => ({ id: 1 })) },
    saveToContext: { user_id: '$.id' },
  };
  const pay = {
    id: 'pay',
    type: 'http',
    name: 'Pay',
    request: { method: 'POST', url: `${company.origin}/pay` },
  };
  const context = { mode: 'persistent', loginAction: 'log_in' };
  const agents = {
    shop: { name: 'Shop', model: model.setting, allowedHosts: ['127.0.0.1'], context, actions: [logIn, pay] },
    help: { name: 'Help desk', model: model.setting },
  };
  for (const [id, agent] of Object.entries(agents)) {
    await admin().ok('PUT', `/v1/agents/${id}`, agent);
    await admin().ok('POST', `/v1/agents/${id}/publish`);
  }
  model.will({ text: 'Tomorrow.' }, { text: 'Nine to five.' });
  const { id, client, chat } = await visitorOf('shop');
  await client.ok('POST', `/v1/sessions/${id}/login`, { args: { user: '山田' } });
  await chat.say('When does my kettle come?');
  const rating = { messageId: (await chat.read()).messages.at(-1).id, verdict: 'good' };
  await client.ok('PUT', `/v1/conversations/shop/threads/${chat.threadId}/ratings`, rating);
  const run = await client.ok('POST', '/v1/runs', { agentId: 'shop', actionId: 'pay' });
  await client.ok('POST', `/v1/runs/${run.id}/cancel`);
  await (await visitorOf('help')).chat.say('When are you open?');
});

it('shows the cost at a price that a builder enters, and says what it leaves out', async () => {
  const studio = await signIn('agents/shop/settings', ANA, IN_KATHMANDU);
  await studio.section('Model').fill({ 'Input price': '15,000' });
  await studio.shows('This could be 15000 or a fraction.');
  await studio.section('Model').fill({ 'Input price': '2.5', 'Output price': '10', Currency: 'usd' });
  await studio.press('Save draft');
  await studio.field('Currency').scrollIntoViewIfNeeded();
  await studio.inspect('model-price', 'Draft saved');
  await admin().ok('POST', '/v1/agents/shop/publish');
  await studio.go('Dashboard');
  await studio.choose('Period', 'Last 7 days');
  const figure = (name: string) => studio.page.getByRole('group', { name, exact: true }).innerText();
  expect(await figure('Cost')).toMatch(/\$0\.00035\s+Without 110 tokens that have no price/);
  expect(await figure('Conversations')).toMatch(/^Conversations\s+2\s/);
  expect(await figure('Error rate')).toMatch(/^Error rate\s+0%/);
  expect(await figure('Abandoned')).toMatch(/^Abandoned\s+1\s/);
  await studio.inspect('figures', /Asia\/Kath?mandu/);
});

it('lets an operator find a conversation by agent, day and account', async () => {
  const studio = await signIn('', BUDI, IN_KATHMANDU);
  await studio.go('Conversations');
  await studio.inspect('conversation-list', 'When are you open?');
  const isGone = (text: string) => studio.page.getByText(text).waitFor({ state: 'detached' });
  await studio.fill({ Account: '山田' });
  await studio.field('Account').press('Enter');
  await isGone('When are you open?');
  await studio.shows('When does my kettle come?');
  expect(new URL(studio.page.url()).search).toBe('');

  const [{ startedAt }] = (await admin().ok('GET', '/v1/conversations?agentId=shop')).items;
  const day = new Date(startedAt).toLocaleDateString('sv', { timeZone: 'Asia/Kathmandu' });
  await studio.page.goto(`${studio.page.url()}?from=${day}&to=${day}`);
  await studio.choose('Agent', 'Shop');
  await isGone('When are you open?');
  await studio.go('When does my kettle come\\?');
  await studio.shows('Tomorrow.');
});

it('lets an admin find a visitor by their words, see a card as it stands, and erase a session after revoking it', async () => {
  const { id, chat } = await visitorOf('shop');
  model.will({ calls: [['pay', {}]] });
  await chat.say('Settle my 請求書 now');
  const studio = await signIn('conversations');
  await studio.fill({ Search: '請求' });
  await studio.field('Search').press('Enter');
  await studio.page.getByText('When are you open?').waitFor({ state: 'detached' });
  await studio.go('Settle my 請求書 now');
  const transcript = studio.section('Transcript');
  await transcript.shows('Waiting for a yes');
  expect(await studio.page.getByRole('log').getByRole('button').count()).toBe(0);

  await studio.go('Sessions');
  await studio.fill({ Session: `…${id.slice(-8)}` });
  await studio.field('Session').press('Enter');
  await eventually(async () => expect(await studio.button('Revoke').count()).toBe(1));
  await studio.press('Revoke');
  await studio.dialog.press('Revoke');
  await studio.shows('Ended');
  await studio.page.goBack();
  await transcript.shows('Cancelled');
  await studio.page.goForward();
  await studio.shows('Ended');
  await studio.press('Erase');
  await studio.dialog.press('Erase');
  await studio.shows('No session matches');
});
