import { chatOf, Client, useModels } from '@wakil/e2e';
import { ANA, useInstallation } from './installation';

const model = useModels()();
const { signIn, admin, firstRunLink } = useInstallation(() => ({
  WAKIL_PRIVATE_ORIGINS: new URL(model.setting.url).origin,
}));

beforeAll(() => admin().ok('POST', '/v1/staff/first-run', { ...ANA, code: firstRunLink().split('#')[1] }));

it('takes a builder from choosing a provider to a model that is tested, and shows its faults in the log', async () => {
  const request = { url: `${new URL(model.setting.url).origin}/orders/<order_id>` };
  const args = [{ name: 'order_id', type: 'string', required: true }];
  const actions = [{ id: 'look', type: 'http', name: 'Look', args, request }];
  await admin().ok('PUT', '/v1/agents/shop', { name: 'Shop', allowedHosts: ['127.0.0.1'], actions });
  const studio = await signIn('agents/shop/settings');
  const section = studio.section('Model');
  await studio.field('Time zone').fill('Makas');
  await studio.option('Asia/Makassar');

  await section.choose('Provider', 'Anthropic');
  await section.press('Test');
  expect(await section.faultOf('Model name')).toContain('required');
  await section.press('New secret');
  expect(await studio.dialog.field('Name').inputValue()).toBe('ANTHROPIC_KEY');
  await studio.dialog.shows('api.anthropic.com');
  await studio.dialog.press('Cancel');

  await section.choose('Provider', 'OpenAI-compatible');
  await section.fill({ 'Model name': 'scripted', 'Base URL': model.setting.url });
  await section.press('New secret');
  await studio.dialog.fill({ Value: 'marker-model-key' });
  await studio.dialog.press('Save');
  await studio.page.getByRole('dialog').waitFor({ state: 'detached' });
  model.will({ refuse: [401, 'Incorrect API key'] });
  await section.press('Test');
  await section.shows('Incorrect API key');
  model.will(
    { text: ['One, ', 'two.'] },
    { calls: [['order_status', { order_id: 'A1042' }]] },
    { text: 'Shipped.' },
  );
  await section.press('Test');
  await section.shows('It streams');
  await studio.inspect('model-test', 'It calls tools');
  expect(model.asked.at(-1)!.key).toBe('marker-model-key');

  await section.page.getByText('More settings').click();
  await section.fill({ 'Context size, in tokens': '8192' });
  await studio.page.getByText('It calls tools').waitFor({ state: 'detached' });
  await studio.toggle('Use a second model');
  await studio.press('Save draft');
  await studio.shows('Draft saved');
  expect(await admin().ok('GET', '/v1/agents/shop')).toMatchObject({
    timeZone: 'Asia/Makassar',
    model: { ...model.setting, secret: 'MODEL_KEY', contextTokens: 8192, fallback: {} },
  });

  await studio.toggle('Use a second model');
  await studio.press('Save draft');
  await studio.go('Actions', 'Look');
  expect(await studio.field('The model may not make it up').isChecked()).toBe(true);
  await admin().ok('POST', '/v1/agents/shop/publish');
  const { token } = await admin().ok('POST', '/v1/sessions', { agentId: 'shop' });
  model.will({ calls: [['look', { order_id: 'defghij' }]] }, { refuse: [400, 'marker-cause'] });
  await chatOf(new Client(token, admin().url), 'shop').say('Where is my order?');
  await studio.go('Chat faults');
  await studio.section('Model failures').shows('marker-cause');
  await studio.inspect('chat-faults', '"defghij"');
  await studio.section('Model failures').page.getByRole('table').getByRole('link').first().click();
  await studio.shows('Where is my order?');
  await studio.inspect('conversation-faults', '"defghij"');
});
