import { ANA, useInstallation } from './installation';

const { signIn, admin, firstRunLink } = useInstallation();

beforeAll(() => admin().ok('POST', '/v1/staff/first-run', { ...ANA, code: firstRunLink().split('#')[1] }));

it('makes a typed key a secret in one click, and opens an action to direct starts', async () => {
  const request = { url: 'https://api.shop.example/orders', headers: { Authorization: '' } };
  await admin().ok('PUT', '/v1/secrets/SHOP_EXAMPLE_AUTHORIZATION', {
    value: 'other',
    hosts: ['api.shop.example'],
  });
  await admin().ok('PUT', '/v1/agents/shop', {
    name: 'Shop',
    actions: [{ id: 'look', type: 'http', name: 'Look', request }],
    flow: { start: 'ask', nodes: [{ id: 'ask', type: 'question', text: 'Yes?' }] },
  });
  const studio = await signIn('agents/shop/actions/look');
  await studio.fill({ 'Header value': 'Bearer marker-4f9a1c77', Query: 'limit=5' });
  await studio.toggle('Start outside the flow');
  await studio.press('Save draft');
  await studio.shows('The draft was not saved');
  expect(await studio.faultOf('Header value')).toContain('credential as plain text');
  await studio.inspect('typed-credential', 'cannot be saved as text');

  await studio.press('Make it a secret');
  await studio.button('Make it a secret').waitFor({ state: 'detached' });
  await studio.press('Save draft');
  await studio.shows('Draft saved');
  expect((await admin().ok('GET', '/v1/agents/shop')).actions).toMatchObject([
    {
      direct: true,
      request: {
        query: 'limit=5',
        headers: { Authorization: 'Bearer {{secrets.SHOP_EXAMPLE_AUTHORIZATION_2}}' },
      },
    },
  ]);
  expect((await admin().ok('GET', '/v1/secrets')).items).toHaveLength(2);
});
