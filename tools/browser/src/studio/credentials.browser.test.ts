import { eventually } from '@wakil/e2e';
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
  await studio.button('Make it a secret').first().waitFor({ state: 'detached' });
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

it('sets up a login at a provider, and passes it in the preview', async () => {
  await admin().ok('PUT', '/v1/agents/bank', {
    name: 'Bank',
    allowedHosts: ['id.bank.example'],
    context: {},
    flow: { start: 'hello', nodes: [{ id: 'hello', type: 'message', text: 'Welcome back' }] },
  });
  const studio = await signIn('agents/bank/context');
  await studio.toggle('Login at your provider');
  const section = studio.section('Login at your provider');
  await section.shows('/v1/sessions/oauth/callback/bank');
  await section.fill({ Issuer: 'https://id.bank.example', 'Client ID': 'wakil' });
  await section.toggle('Enter the endpoints yourself');
  await section.fill({ 'Token URL': 'https://id.bank.example/token' });
  await studio.press('Save draft');
  await studio.inspect('oauth', 'both an “Authorization URL” and a “Token URL”');
  await section.toggle('Enter the endpoints yourself');
  await studio.press('Save draft');
  await eventually(async () =>
    expect((await admin().ok('GET', '/v1/agents/bank')).context).toEqual({
      oauth: { issuer: 'https://id.bank.example', clientId: 'wakil' },
    }),
  );

  const draft = await admin().ok('GET', '/v1/agents/bank');
  const flow = { start: 'gate', nodes: [{ id: 'gate', type: 'login', next: 'hello' }, ...draft.flow.nodes] };
  await admin().ok('PUT', '/v1/agents/bank', { ...draft, flow });
  await studio.page.goto(studio.page.url().replace(/context$/, 'flow'));
  await studio.tab('Preview');
  await studio.press('Start the preview');
  await studio.page.getByRole('log').getByRole('button', { name: 'Log in' }).click();
  await studio.page.getByRole('log').getByText('Welcome back').waitFor();
});
