import { createHmac } from 'node:crypto';
import { ANA, useInstallation } from './installation';

const { company, signIn, admin, firstRunLink } = useInstallation();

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

it('signs a request, and shows the signed text when the API refuses it', async () => {
  const url = company.on('/signed', (_, response) => response.writeHead(401).end());
  const request = { url, headers: { 'X-Signature': '{{request.signature}}' } };
  await admin().ok('PUT', '/v1/agents/bank', {
    name: 'Bank',
    actions: [{ id: 'look', type: 'http', name: 'Look', request }],
  });
  const studio = await signIn('agents/bank/actions/look');
  const section = studio.section('Authentication');
  await section.page.getByText('HMAC / RSA').click();
  await section.press('New secret');
  await studio.dialog.fill({ Name: 'PARTNER_KEY', Value: 'marker-4f9a1c77' });
  await studio.dialog.press('Save');
  await section.fill({ 'Text to sign': '{{request.method}}|{{request.path}}|{{secrets.PARTNER_KEY}}' });
  await studio.press('Test');
  await studio.inspect('signed-text', 'GET|/signed|***');
  expect(company.requests('/signed')[0].headers['x-signature']).toBe(
    createHmac('sha256', 'marker-4f9a1c77').update('GET|/signed|marker-4f9a1c77').digest('base64'),
  );
});
