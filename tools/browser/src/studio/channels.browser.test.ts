import { channelFor, eventually, flow, type Messenger, publish, startMessenger } from '@wakil/e2e';
import { ANA, useInstallation } from './installation';

// The platforms start first, since Wakil must be told their addresses.
let line: Messenger, whatsApp: Messenger;
beforeAll(async () => {
  [line, whatsApp] = await Promise.all([startMessenger('line'), startMessenger('whatsapp')]);
});
afterEach(() => expect([...line.violations, ...whatsApp.violations]).toEqual([]));
afterAll(() => Promise.all([line.close(), whatsApp.close()]));

const { signIn, admin, firstRunLink, company } = useInstallation((origin) => ({
  WAKIL_PRIVATE_ORIGINS: [origin, line.url, whatsApp.url].join(),
}));
beforeAll(() => admin().ok('POST', '/v1/staff/first-run', { ...ANA, code: firstRunLink().split('#')[1] }));

const LONG_LABEL = 'Return something that I have bought';
const shop = () => ({
  name: 'Shop',
  allowedHosts: ['127.0.0.1'],
  context: { loginAction: 'login' },
  actions: [
    {
      id: 'login',
      type: 'http',
      name: 'Log in',
      request: { method: 'POST', url: `${company.origin}/login`, body: '{"name": "<name>"}' },
      saveToContext: { token: '$.token' },
    },
    {
      id: 'refund',
      type: 'http',
      name: 'Refund',
      request: { method: 'POST', url: `${company.origin}/refunds` },
    },
  ],
  ...flow(
    { id: 'menu', type: 'question', text: '**Hello**', choices: [{ label: LONG_LABEL, next: 'login' }] },
    { id: 'login', type: 'login', next: 'pin' },
    { id: 'pin', type: 'question', text: 'Your PIN?', expects: 'secret', next: 'refund' },
    { id: 'refund', type: 'action', action: 'refund', next: 'why' },
    { id: 'why', type: 'question', text: 'Why was it?', next: 'bye' },
    { id: 'bye', type: 'end', text: 'Noted: {{why.text}}' },
  ),
});

it('connects both channels, warns before publishing, checks them, and removes one', async () => {
  await admin().ok('PUT', '/v1/agents/shop', shop());
  const ana = await signIn('agents/shop/channels');
  const [onLine, onWhatsApp] = [ana.section('LINE'), ana.section('WhatsApp')];
  await onLine.press('Connect');
  await ana.dialog.fill({ 'Channel secret': line.secrets.LINE_SECRET, 'API address': line.url });
  await ana.dialog.press('Connect');
  await ana.inspect('channel-connect', "Paste it from the platform's console");
  await ana.dialog.fill({ 'Access token': line.secrets.LINE_TOKEN });
  await ana.dialog.press('Connect');
  await onWhatsApp.press('Connect');
  await ana.dialog.fill({
    'App secret': whatsApp.secrets.WA_SECRET,
    'Access token': whatsApp.secrets.WA_TOKEN,
    'Phone number ID': whatsApp.channel.phoneNumberId,
    'API address': whatsApp.url,
  });
  await ana.dialog.press('Connect');
  await onWhatsApp.shows('Copy this verify token');
  await ana.press('Publish');
  await ana.dialog.shows('WhatsApp cuts this label at 24 characters');
  await ana.dialog.shows('WhatsApp › Template');
  await ana.inspect('channel-publish', 'What a channel cannot show');
  await ana.dialog.press('Publish');
  await ana.shows('Published as version 1');
  expect((await admin().ok('GET', '/v1/secrets')).items).toHaveLength(5);

  const [lineHook, whatsAppHook, verifyToken] = await ana.page.locator('pre').allInnerTexts();
  const challenge = `${whatsAppHook}?hub.mode=subscribe&hub.challenge=42&hub.verify_token=${verifyToken}`;
  await eventually(async () => expect(await (await fetch(challenge)).text()).toBe('42'));
  await onLine.press('Check the connection');
  await onLine.shows('LINE has no webhook address');
  line.connect(lineHook);
  await onLine.press('Check the connection');
  await onWhatsApp.press('Check the connection');
  await onWhatsApp.shows('The token works');
  await ana.inspect('channels', 'LINE sends its webhooks here');
  const person = line.person();
  await person.say('Hi');
  await person.until(LONG_LABEL);

  await onWhatsApp.press('Remove');
  await ana.dialog.press('Remove');
  await ana.press('Save draft');
  await ana.shows('Draft saved');
  expect((await admin().ok('GET', '/v1/agents/shop')).channels).toEqual([
    { type: 'line', secret: 'SHOP_LINE_SECRET', token: 'SHOP_LINE_TOKEN', apiUrl: line.url },
  ]);
});

it('previews a flow as each channel shows it, with buttons and links that work', async () => {
  await admin().ok('PUT', '/v1/agents/previewed', shop());
  const ana = await signIn('agents/previewed/flow?panel=preview');
  await ana.press('Start the preview');
  await ana.shows(LONG_LABEL);
  for (const [channel, presses] of [
    ['LINE', [LONG_LABEL]],
    ['WhatsApp', ['Choose', /^Return something that I… /]],
  ] as const) {
    await ana.page.getByRole('radiogroup', { name: 'Channel' }).getByText(channel).click();
    const phone = ana.page.getByRole('log', { name: channel });
    await phone.getByText('Hello').waitFor();
    expect(await phone.locator('strong').count()).toBe(channel === 'LINE' ? 0 : 1);
    await ana.press(...presses, 'Log in');
    await ana.page.getByRole('dialog').getByRole('textbox').fill('ana');
    await ana.dialog.press('Log in');
    await ana.shows('Your PIN?');
    await ana.fill({ Message: '4711' });
    await ana.press('Send');
    await ana.shows('I have not kept that');
    await phone.getByRole('button').last().click();
    await ana.page.getByRole('dialog').locator('input').fill('4711');
    await ana.page.keyboard.press('Enter');
    await ana.press('Confirm');
    await ana.shows('Why was it?');
    await ana.press('Confirm');
    await ana.inspect(`preview-${channel}`, 'That button no longer works');
    await ana.fill({ Message: 'Too small' });
    await ana.press('Send');
    await ana.shows('Noted: Too small');
    expect(await phone.innerText()).not.toContain('4711');
  }
});

it('shows an operator what was not delivered, and erases its visitor by their number', async () => {
  const agent = flow(
    { id: 'ask', type: 'question', next: 'echo' },
    { id: 'echo', type: 'message', text: 'Heard {{ask.text}}', next: 'person' },
    { id: 'person', type: 'handoff', text: 'One moment.' },
  );
  await publish({ name: 'Desk', ...agent, channels: [await channelFor(whatsApp, admin())] }, 'desk', admin());
  whatsApp.connect(`${admin().url}/v1/channels/desk/whatsapp`);
  const person = whatsApp.person();
  whatsApp.misbehave('refuse', { times: 2 });
  await person.say('help');
  await eventually(async () => expect((await admin().ok('GET', '/v1/channels/undelivered')).total).toBe(2));

  const ana = await signIn('inbox');
  await ana.page.getByRole('cell', { name: /WhatsApp/ }).waitFor();
  await ana.go('Undelivered');
  await ana.inspect('undelivered', 'The visitor did not get it');
  expect(await ana.page.getByRole('article').first().innerText()).not.toContain('Heard help');
  await ana.press('Send again');
  await person.until('Heard help');
  await ana.page.getByRole('article').nth(1).waitFor({ state: 'detached' });
  await ana.go('Conversation');
  await ana.page.getByRole('heading', { name: 'Conversation', level: 1 }).waitFor();
  await ana.press('Dismiss');
  await ana.dialog.press('Dismiss');
  await ana.page.getByRole('article').waitFor({ state: 'detached' });
  await ana.section('Messages that were sent again').shows('WhatsApp · Ana');
  await ana.section('Messages that were dismissed').shows('WhatsApp · Ana');
  await ana.section('Messages that were not delivered').shows('WhatsApp');
  await ana.inspect('channel-conversation', 'Heard help');

  await ana.go('Sessions');
  await ana.press('Erase a visitor');
  await ana.dialog.choose('Agent', 'Desk');
  await ana.dialog.choose('Known by', 'WhatsApp');
  await ana.dialog.fill({ 'Phone number, with its country code': '628000' });
  await ana.dialog.press('Erase');
  await ana.inspect('erase-account', 'knows no such user');
  await ana.dialog.fill({ 'Phone number, with its country code': `+${person.id}` });
  await ana.dialog.press('Erase');
  await ana.shows('The visitor has been erased');
  expect((await admin().ok('GET', '/v1/conversations?agentId=desk')).items).toEqual([]);
});
