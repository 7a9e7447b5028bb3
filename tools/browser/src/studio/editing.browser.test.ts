// What the journey does not meet: other editors, other roles, other languages, and things going wrong.
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { PHONE } from '../browser';
import { ANA, useInstallation } from './installation';

const { company, open, signIn, admin, firstRunLink } = useInstallation((origin) => ({
  WAKIL_PUBLIC_URL: 'https://wakil.example',
  WAKIL_OIDC_ISSUER: origin,
  WAKIL_OIDC_CLIENT_ID: 'wakil',
  WAKIL_OIDC_CLIENT_SECRET: 'client-secret',
}));
const draftOf = (id: string) => admin().ok('GET', `/v1/agents/${id}`);

jest.setTimeout(120_000);
beforeAll(() => admin().ok('POST', '/v1/staff/first-run', { ...ANA, code: firstRunLink().split('#')[1] }));

it('keeps what was typed through a lost connection, another editor and an ended sign-in', async () => {
  await admin().ok('PUT', '/v1/agents/two', { name: 'Two' });
  const studio = await signIn('agents/two/settings');
  await studio.fill({ Greeting: 'Mine' });
  await studio.inspect('settings', 'Unsaved changes');

  await studio.go('Secrets');
  await studio.shows('Leave without saving?');
  await studio.dialog.press('Cancel');

  await studio.page.context().setOffline(true);
  await studio.press('Save draft');
  await studio.shows('Wakil cannot be reached');
  await studio.page.context().setOffline(false);

  await admin().ok('PUT', '/v1/agents/two', { name: 'Two', greeting: 'Theirs', instructions: 'Be brief' });
  await studio.press('Save draft');
  await studio.inspect('conflict', 'You both changed');
  expect((await draftOf('two')).greeting).toBe('Theirs');
  await studio.press('Combine');

  const [{ id }] = (await admin().ok('GET', '/v1/staff')).items;
  await admin().ok('PATCH', `/v1/staff/${id}`, { password: ANA.password });
  await studio.press('Save draft');
  await studio.dialog.fill({ Password: ANA.password });
  await studio.dialog.press('Sign in');
  await studio.press('Save draft');
  await studio.shows('Draft saved');
  expect(await draftOf('two')).toMatchObject({ greeting: 'Mine', instructions: 'Be brief' });

  await studio.go('Secrets');
  await studio.press('New secret');
  await studio.dialog.fill({ Name: 'HALF' });
  await studio.page.evaluate(() => history.back());
  await studio.shows('Leave without saving?');
  await studio.page.getByRole('dialog', { name: 'Leave without saving?' }).getByText('Cancel').click();
  expect(await studio.field('Name').inputValue()).toBe('HALF');
});

it('undoes across tabs, and keeps what a switch, a key or a half-made action would cost', async () => {
  const request = { method: 'POST', url: 'https://a.example/', body: '{"a": 1}' };
  const args = [{ name: 'why', type: 'enum', options: ['x'] }];
  const actions = [{ id: 'send', type: 'http', name: 'Send', request, args }];
  await admin().ok('PUT', '/v1/agents/undo', { name: 'Undo', actions });
  const studio = await signIn('agents/undo/actions/send');
  const { keyboard } = studio.page;
  for (const option of ['1.10', 'Too big, wrong size']) {
    await studio.field('Options').pressSequentially(option);
    await keyboard.press('Enter');
  }
  await studio.choose('Method', 'GET');
  await studio.section('Arguments').choose('Type', 'Text');

  await studio.go('Settings');
  await studio.fill({ Greeting: 'Hello' });
  await studio.go('Actions');
  await studio.shows('New action');
  await keyboard.press('Control+Z');
  await studio.page.waitForURL(/settings$/);
  expect(await studio.field('Greeting').inputValue()).toBe('');
  await keyboard.press('Control+Shift+Z');

  await studio.go('Actions', 'Send');
  await studio.choose('Method', 'POST');
  await studio.section('Arguments').choose('Type', 'Choice');
  await studio.go('All actions');
  await studio.press('New action');
  await studio.dialog.fill({ Name: '注文の確認' });
  await studio.dialog.press('Add');
  await studio.go('Settings');
  await studio.fill({ 'Allowed hosts': 'a.example' });
  await keyboard.press('Control+S');
  await studio.shows('Draft saved');
  expect(await draftOf('undo')).toMatchObject({
    greeting: 'Hello',
    allowedHosts: ['a.example'],
    actions: [
      { request, args: [{ options: ['x', '1.10', 'Too big, wrong size'] }] },
      { id: expect.stringMatching(/^action_\w+$/), name: '注文の確認', request: { url: '' } },
    ],
  });
});

it('brings unsaved work back after a reload and a sign-out, to its owner alone and without its key', async () => {
  const KEY = 'Zq8xK2mPv9Lr4TnB7w';
  const CITRA = { name: 'Citra', email: 'citra@example.com', password: 'another long password' };
  await admin().ok('POST', '/v1/staff', { ...CITRA, role: 'builder' });
  const actions = [{ id: 'look', type: 'http', name: 'Look', request: { url: 'https://a.example/' } }];
  await admin().ok('PUT', '/v1/agents/kept', { name: 'Kept', actions });
  const studio = await signIn('agents/kept/actions/look');
  studio.page.on('dialog', (dialog) => void dialog.accept());
  async function changeTo({ email, password }: typeof ANA) {
    await studio.press(/^(Ana|Citra)/);
    await studio.page.getByRole('menuitem', { name: 'Sign out' }).click();
    await studio.fill({ Email: email, Password: password });
    await studio.press('Sign in');
  }
  await studio.fill({ 'When to use it': 'Mine', Query: `api_key=${KEY}&limit=5` });
  await studio.page.reload();
  await studio.inspect('restored', 'was not kept');
  expect(await studio.field('Query').inputValue()).toBe('api_key={{secrets.NOT_KEPT}}&limit=5');
  expect(await studio.page.evaluate('JSON.stringify([localStorage, sessionStorage])')).not.toContain(KEY);

  await studio.fill({ 'When to use it': 'Still mine' });
  await changeTo(CITRA);
  expect(await studio.field('When to use it').inputValue()).toBe('');
  await admin().ok('PUT', '/v1/agents/kept', { name: 'Kept', greeting: 'Theirs', actions });
  await changeTo(ANA);
  await studio.press('Save draft');
  await studio.shows('Draft saved');
  expect(await draftOf('kept')).toMatchObject({ greeting: 'Theirs', actions: [{ whenToUse: 'Still mine' }] });

  await studio.go('Knowledge');
  await studio.page.getByText('New source').first().click();
  await studio.section('General').fill({ Name: 'Half a source' });
  await studio.page.reload();
  await studio.shows('Your unsaved changes are back');
  expect(await studio.section('General').field('Name').inputValue()).toBe('Half a source');
});

it('stores an imported key, tests a write once, and tells what is live from what is drafted', async () => {
  const url = company.on('/pay', () => ({ ok: true }));
  await admin().ok('PUT', '/v1/agents/live', { name: 'Live' });
  const studio = await signIn('agents/live/import');
  await studio.page.getByLabel('The description').fill(`curl -X POST ${url} -H 'X-Pay-Key: k-12345678'`);
  await studio.go('Settings');
  await studio.page.waitForURL(/settings$/);
  await studio.page.goBack();
  await studio.press('Find actions', 'Add 1 to the draft');
  await studio.go('POST /pay');
  await studio.press('Test');
  await studio.dialog.button('Send').dblclick();
  await studio.shows('Success · HTTP 200');
  expect(company.requests('/pay').map(({ headers }) => headers['x-pay-key'])).toEqual(['k-12345678']);
  await studio.fill({ Query: 'a=1' });
  await studio.shows('Something has changed since this test');

  await studio.go('Flow and preview');
  await studio.press('Start from the assistant', 'Publish');
  await studio.inspect('publish-diff', 'Method: POST');
  await studio.dialog.press('Publish');
  await studio.shows('Version 1 is live');
  await studio.page.locator('.react-flow__node').first().click();
  await studio.page.keyboard.press('Backspace');
  await studio.go('Actions');
  expect(await studio.page.getByText('The draft differs').count()).toBe(0);
  await studio.press('Delete: POST /pay');
  await studio.dialog.shows('• Node assistant');
  await studio.dialog.press('Delete');
  await studio.inspect('only-live', 'The draft differs');
  await studio.section('Live, but not in the draft').press('Stop: POST /pay');
  await studio.dialog.press('Stop');
  await studio.shows('Stopped');
  expect((await draftOf('live')).stoppedActions).toEqual(['post_pay']);
});

it('drops a fault when it is mended elsewhere, and not before', async () => {
  const request = { url: 'https://a.example/' };
  const args = [{ name: 'code', type: 'string', pattern: '((' }];
  const actions = [{ id: 'look', type: 'http', name: 'Look', private: true, request, args }];
  await admin().ok('PUT', '/v1/agents/mended', { name: 'Mended', context: {}, actions });
  const studio = await signIn('agents/mended/actions/look');
  const faults = (count: number) => studio.page.getByRole('link', { name: `Actions ${count}`, exact: true });
  await studio.fill({ Pattern: '(' });
  expect(await studio.faultOf('Pattern')).toMatch(/expression|pattern/i);
  await studio.fill({ Pattern: 'a' });
  await studio.go('Settings');
  // Those of the host, and of the login that is missing.
  await faults(2).waitFor();
  await studio.fill({ 'Allowed hosts': 'a.example' });
  await studio.page.keyboard.press('Enter');
  await faults(1).waitFor();
  await studio.press('Undo');
  await faults(2).waitFor();

  await studio.go('Login and context');
  await studio.toggle('Persistent context');
  await studio.dialog.shows('• Action Look');
});

it('combines two editors’ changes to a source', async () => {
  const source = { name: 'Help', request: { url: `${company.origin}/gone` } };
  await admin().ok('PUT', '/v1/knowledge/help', source);
  const studio = await signIn('knowledge/help/settings');
  await studio.section('General').fill({ Name: 'Mine' });
  await admin().ok('PUT', '/v1/knowledge/help', { ...source, refresh: '1h' });
  await studio.press('Save and sync');
  await studio.shows('do not overlap');
  await studio.press('Combine', 'Save and sync');
  await studio.page.waitForURL(/records$/);
  expect(await admin().ok('GET', '/v1/knowledge/help')).toMatchObject({ name: 'Mine', refresh: '1h' });
  await admin().ok('DELETE', '/v1/knowledge/help');
});

it('takes a command pasted as OpenAPI, and lets its action have another ID than one in use', async () => {
  const action = { id: 'get_orders', type: 'http', name: 'Old', request: { url: 'https://a.example/' } };
  await admin().ok('PUT', '/v1/agents/pasted', { name: 'Pasted', actions: [action] });
  const studio = await signIn('agents/pasted/import');
  await studio.page.getByLabel('The description').fill('$ curl https://api.shop.example/orders');
  await studio.press('Find actions');
  await studio.page.getByRole('checkbox', { name: 'GET /orders' }).check();
  await studio.inspect('import-id', 'Already in use');
  await studio.page.getByLabel('ID: GET /orders').fill('list_orders');
  await studio.press('Add 1 to the draft', 'Save draft');
  await studio.shows('Draft saved');
  expect((await draftOf('pasted')).actions.map(({ id }) => id)).toEqual(['get_orders', 'list_orders']);
});

it("imports a description's provider as the agent's login", async () => {
  await admin().ok('PUT', '/v1/agents/described', { name: 'Described' });
  const openIdConnectUrl = 'https://id.shop.example/.well-known/openid-configuration';
  const description = {
    openapi: '3.0.3',
    servers: [{ url: 'https://api.shop.example' }],
    components: { securitySchemes: { id: { type: 'openIdConnect', openIdConnectUrl } } },
    paths: { '/me': { get: { security: [{ id: [] }] } } },
  };
  const studio = await signIn('agents/described/import');
  await studio.page.getByLabel('The description').fill(JSON.stringify(description));
  await studio.page.getByLabel('OAuth client ID').fill('wakil');
  await studio.press('Find actions', 'Add 1 to the draft', 'Save draft');
  await studio.shows('Draft saved');
  expect(await draftOf('described')).toMatchObject({
    allowedHosts: ['api.shop.example', 'id.shop.example'],
    context: { oauth: { issuer: 'https://id.shop.example', clientId: 'wakil' } },
    actions: [{ private: true }],
  });
});

it('imports an action, adds the other types, shows what keeps them from being published, and rolls back', async () => {
  await admin().ok('PUT', '/v1/agents/more', { name: 'First' });
  await admin().ok('POST', '/v1/agents/more/publish');
  await admin().ok('PUT', '/v1/agents/more', { name: 'Second' });
  await admin().ok('POST', '/v1/agents/more/publish');
  await admin().ok('PUT', '/v1/knowledge/faq', { name: 'FAQ', request: { url: `${company.origin}/gone` } });
  const studio = await signIn('agents/more/import');
  await studio.page.getByText('curl', { exact: true }).click();
  await studio.fill({ Commands: "curl https://api.shop.example/orders -H 'X-API-Key: YOUR_KEY'" });
  await studio.press('Find actions');
  await studio.inspect('import', 'Also allows: api.shop.example');
  await studio.press('Add 1 to the draft', 'New action');
  await studio.field('Page function').check();
  await studio.dialog.fill({ Name: 'Open form' });
  await studio.inspect('new-action', 'Cannot be changed later.');
  await studio.dialog.press('Add');
  await studio.press('Add an argument');
  await studio.section('Arguments').fill({ Name: 'plan' });
  await studio.press('Rules');
  await studio.inspect('page-action', '"openForm"');
  await studio.go('All actions');
  await studio.press('New action');
  await studio.field('Knowledge search').check();
  await studio.dialog.fill({ Name: 'Fees' });
  await studio.dialog.press('Add');
  await studio.choose('Sources', 'FAQ');
  await studio.inspect('knowledge-action', 'How to write the query');

  await studio.press('Publish');
  await studio.inspect('publish-faults', 'Fix these to publish it');
  await studio.dialog.press(/X-API-Key$/);
  expect(await studio.faultOf('Header value')).toMatch(/secret/);
  expect(await draftOf('more')).toMatchObject({
    allowedHosts: ['api.shop.example'],
    actions: [{ type: 'http' }, { function: 'openForm', args: [{ name: 'plan' }] }, { sources: ['faq'] }],
  });

  await studio.go('Versions');
  await studio.press(/^Version 1/);
  await studio.inspect('versions', '− Second');
  await studio.press('Roll back');
  await studio.dialog.press('Roll back');
  await studio.shows('Version 3 is live');
  expect((await admin().ok('GET', '/v1/agents/more/versions/3')).agent).toEqual({ name: 'First' });

  await studio.go('Knowledge', 'FAQ', 'Settings');
  await studio.shows('Save and sync');
  await studio.inspect('sync-failed', 'The last sync changed nothing');
});

it('shows a key once, and adds an auditor who signs in by OIDC and is shown the log alone', async () => {
  const studio = await signIn('keys');
  await studio.press('New key');
  await studio.fill({ Name: 'Checkout' });
  await studio.choose('Limit to agents', 'Two');
  await studio.press('Create');
  await studio.inspect('key', 'It is not shown again');
  const key = await studio.page.locator('pre').innerText();
  await studio.press('Done');
  await studio.inspect('keys', 'Checkout');
  expect(await studio.page.content()).not.toContain(key);
  expect((await admin().ok('GET', '/v1/keys')).items).toContainEqual(
    expect.objectContaining({ agents: ['two'] }),
  );

  await studio.go('Staff');
  await studio.press('Add a person');
  await studio.fill({ Name: 'Budi', Email: 'budi@example.com' });
  await studio.choose('Role', 'Auditor');
  await studio.press('Save');
  await studio.inspect('staff', 'budi@example.com');
  await studio.press(/^Ana/);
  await studio.inspect('account-menu', 'Sign out');
  await studio.page.getByRole('menuitem', { name: 'Your account' }).click();
  await studio.inspect('account', 'Current password');

  const { publicKey, privateKey } = await generateKeyPair('RS256');
  const jwk = await exportJWK(publicKey);
  const home = new URL(studio.page.url()).origin;
  company.on('/.well-known/openid-configuration', () => ({
    issuer: company.origin,
    token_endpoint: `${company.origin}/token`,
    jwks_uri: company.on('/jwks', () => ({ keys: [jwk] })),
    authorization_endpoint: company.on('/authorize', async ({ query }, response) => {
      const claims = { sub: 'b', email: 'budi@example.com', email_verified: true, nonce: query.get('nonce') };
      const token = await new SignJWT({ ...claims, aud: 'wakil', iss: company.origin })
        .setProtectedHeader({ alg: 'RS256' })
        .setIssuedAt()
        .setExpirationTime('5m')
        .sign(privateKey);
      company.on('/token', () => ({ access_token: 'a', token_type: 'Bearer', id_token: token }));
      return response
        .writeHead(302, { location: `${home}/studio/signed-in?code=c&state=${query.get('state')}` })
        .end();
    }),
  }));
  const auditor = await open('runs?status=error');
  await auditor.press('Use single sign-on');
  await auditor.shows('No run matches');
  const links = await auditor.page
    .getByRole('navigation', { name: 'Main' })
    .getByRole('link')
    .allInnerTexts();
  expect(links).toEqual(['Dashboard', 'Runs', 'Conversations', 'Chat faults']);
  await auditor.page.goto(`${home}/studio/agents`);
  await auditor.shows('That page is not open to your role.');
  await auditor.page.waitForURL('**/dashboard');
  await auditor.press(/^Budi/);
  await auditor.page.getByRole('menuitem', { name: 'Sign out' }).click();
  await auditor.shows('Use single sign-on');
});

it("speaks the browser's language or the chosen one, in the dark and on a phone", async () => {
  const nodes = [
    { id: 'ask', type: 'question', text: 'ご用件は？', next: 'say' },
    { id: 'say', type: 'message', text: '{{nowhere.text}}', next: 'ask' },
  ];
  await admin().ok('PUT', '/v1/agents/ja', { name: '案内', flow: { start: 'ask', nodes } });
  const studio = await open('agents/ja/flow?node=say', { locale: 'ja-JP', colorScheme: 'dark' });
  await studio.fill({ メールアドレス: ANA.email, パスワード: ANA.password });
  await studio.press('サインイン');
  await studio.inspect('japanese', '次のノード');
  await studio.press(/^Ana/);
  await studio.page.getByRole('menuitem', { name: 'Bahasa Indonesia' }).click();
  await studio.go('Versi');
  await studio.inspect('indonesian', 'Ditambah');

  const phone = await signIn('agents/more/actions/open_form', ANA, PHONE);
  await phone.inspect('phone', 'Registered as');
  expect(await phone.page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);
});

it('names the control of each fault, leads to it, and mends the plain ones in one click', async () => {
  const request = { url: 'https://a.example/', headers: { 'X-Key': '{{secrets.LATER}}' } };
  const actions = [
    { id: 'find', type: 'http', name: 'Find', request, rules: [{ require: 'args.x > 1', otherwise: 'No.' }] },
  ];
  await admin().ok('PUT', '/v1/agents/faulty', { name: 'Faulty', actions });
  const studio = await signIn('agents/faulty/settings');
  await studio.press('Publish');
  await studio.inspect('faults', 'a.example is not an allowed host; add it to “Allowed hosts”');
  await studio.dialog.press('Allow this host');
  await studio.button('Allow this host').waitFor({ state: 'detached' });
  await studio.dialog.press('Store the secret');
  await studio.dialog.fill({ Value: 'stored-later' });
  await studio.dialog.press('Save');
  await studio.button('Store the secret').waitFor({ state: 'detached' });
  expect((await admin().ok('GET', '/v1/secrets')).items).toContainEqual(
    expect.objectContaining({ name: 'LATER', hosts: ['a.example'] }),
  );

  await studio.dialog.press('Action Find › Rules 1 › Allowed only if');
  await studio.page.locator('[data-path="actions[0].rules[0].require"]:focus-within').waitFor();
});

it("gives addresses at WAKIL_PUBLIC_URL, and not at the studio's own", async () => {
  const channels = [{ type: 'line', secret: 'LINE_SECRET', token: 'LINE_TOKEN' }];
  await admin().ok('PUT', '/v1/agents/reached', { name: 'Reached', channels });
  const ana = await signIn('agents/reached/channels');
  await ana.shows('https://wakil.example/v1/channels/reached/line');
  await ana.page.getByRole('link', { name: 'Embed' }).click();
  await ana.shows('https://wakil.example/widget.js');
  await ana.shows('https://wakil.example/mcp/reached');
});
