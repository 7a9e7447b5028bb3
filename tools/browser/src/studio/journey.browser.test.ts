// From an empty data folder to a published agent, with nothing but the studio. Each step builds on the last.
import { Chat } from '../chat';
import { ANA, useInstallation } from './installation';
import type { Studio } from './studio';

const { company, browser, open, signIn, firstRunLink } = useInstallation();
const KEY = 'shop-key-8c1f0e77';
const FAQ = [
  { code: 1, ask: 'How long does delivery take?', reply: 'Delivery takes two to four days.' },
  { code: 2, ask: 'Can I return an item?', reply: 'You can return anything within 30 days.' },
  { code: 3, ask: 'Is delivery free?', reply: 'Orders over 50 dollars ship free.' },
];

company.on('/faq', ({ headers }, response) =>
  headers['x-api-key'] === KEY ? { faq: FAQ } : response.writeHead(401).end(),
);
company.on('/orders/*', ({ path }) => ({ ok: true, order: { id: path.split('/')[2], state: 'on its way' } }));
company.on('/login', () => ({ user_id: 'u7', token: 'token-of-u7' }));
company.on('/users/*', () => ({ reference: 'R-501' }));

jest.setTimeout(120_000);

async function addHeader(studio: Studio, name: string, typed: string, placeholder: string) {
  await studio.press('Add a header');
  await studio.fill({ 'Header name': name });
  await studio.field('Header value').pressSequentially(typed);
  await studio.option(placeholder);
}

async function addAction(studio: Studio, name: string, ...args: string[]) {
  await studio.go('Actions');
  await studio.press('New action');
  await studio.dialog.fill({ Name: name });
  await studio.dialog.press('Add');
  for (const arg of args) {
    await studio.press('Add an argument');
    await studio.section('Arguments').fill({ Name: arg });
  }
}

async function save(studio: Studio) {
  await studio.press('Save draft');
  await studio.shows('Draft saved');
}

it('makes the first admin, who finds every list empty', async () => {
  await (await open('')).inspect('sign-in', 'There is no admin yet');
  const studio = await open(firstRunLink());
  await studio.fill({ Name: ANA.name, Email: ANA.email, Password: 'short' });
  await studio.press('Create account');
  await studio.inspect('first-run', 'Must have at least 12 characters');
  await studio.fill({ Password: ANA.password });
  await studio.press('Create account');
  for (const [screen, text] of Object.entries({
    Agents: 'No agents yet',
    Knowledge: 'No sources yet',
    Secrets: 'No secrets yet',
    Dashboard: 'No runs in this period',
    Runs: 'No runs yet',
    Conversations: 'No conversations',
    Sessions: 'No sessions',
  })) {
    await studio.go(screen);
    await studio.inspect(`empty-${screen.toLowerCase()}`, text);
  }
});

it('stores a secret, and tests, maps and syncs a source that uses it', async () => {
  const studio = await signIn('secrets');
  await studio.press('New secret');
  await studio.dialog.fill({ Name: 'SHOP_KEY', Value: KEY, Hosts: company.origin });
  await studio.field('Hosts').press('Enter');
  await studio.inspect('secret', '127.0.0.1');
  await studio.press('Save');
  await studio.shows('Not used');

  await studio.go('Knowledge');
  await studio.press('New source');
  await studio.fill({ Name: 'Shop FAQ', URL: `${company.origin}/faq` });
  await studio.press('Test');
  await studio.shows('Failed · HTTP 401');
  await addHeader(studio, 'X-API-Key', '{{sh', 'secrets.SHOP_KEY');
  await studio.press('Test');
  const test = studio.section('Test');
  for (const [part, field] of Object.entries({ 'Record ID': 'code', Title: 'ask', Text: 'reply' })) {
    await test.toggle(part);
    await test.pick(`$.faq[0].${field}`);
    expect(await studio.section('Records').field(part).inputValue()).toBe(`$.${field}`);
  }
  await studio.press('Test');
  await studio.inspect('source', 'Success · HTTP 200');
  await studio.press('Save and sync');
  await studio.inspect('records', 'Synced');
  await studio.shows('Orders over 50 dollars ship free.');

  await studio.go('Search');
  await studio.fill({ "A visitor's question": 'how long does delivery take' });
  await studio.press('Search');
  await studio.shows('Minimum score: 0.3');
  await studio.page.getByRole('slider').press('Home');
  await studio.inspect('search', 'Doubtful');
  const doubtful = studio.page.getByRole('article').filter({ hasText: 'Doubtful' });
  expect(await doubtful.allInnerTexts()).toEqual([expect.stringContaining('Is delivery free?')]);
  await studio.page.getByRole('slider').press('End');
  await studio.shows('Below the minimum score');
  await studio.go('Syncs');
  await studio.inspect('syncs', 'Removed');
  await studio.go('Secrets');
  await studio.inspect('secrets', 'shop-faq');
  await studio.go('Knowledge');
  await studio.inspect('sources', 'Shop FAQ');
});

it('makes an agent with a public action, and tests it', async () => {
  const studio = await signIn('agents');
  await studio.press('New agent');
  await studio.dialog.fill({ Name: 'Shop assistant' });
  await studio.press('Create');
  await studio.inspect('empty-actions', 'No actions yet');
  await addAction(studio, 'Track an order', 'order');
  await studio.fill({ 'When to use it': 'The visitor asks where an order is.' });

  await studio.press('Save draft');
  await studio.inspect('unfinished', 'Draft saved');
  expect(await studio.faultOf('URL')).toMatch(/empty/);

  await studio.field('URL').pressSequentially(`${company.origin}/orders/{{`);
  await studio.option('args.order');
  await studio.press('Allow this host');
  await addHeader(studio, 'X-API-Key', '{{', 'secrets.SHOP_KEY');
  expect(await studio.field('Body').count()).toBe(0);
  await studio.section('Test').fill({ order: 'A1001' });
  await studio.press('Test');
  await studio.pick('$.ok');
  expect(await studio.section('Success conditions').field('Path').inputValue()).toBe('$.ok');
  expect(company.requests('/orders')).toMatchObject([
    { path: '/orders/A1001', headers: { 'x-api-key': KEY } },
  ]);
  await save(studio);
  await studio.shows('Something has changed since this test');
  await studio.press('Test');
  await studio.inspect('action', 'Success · HTTP 200');
});

it('adds a login and a private write, whose test asks first', async () => {
  const studio = await signIn('agents/shop-assistant');
  await addAction(studio, 'Log in', 'username', 'password');
  await studio.field('Sensitive').check();
  await studio.choose('Method', 'POST');
  await studio.fill({ URL: `${company.origin}/login` });
  await studio.section('Test').fill({ username: 'budi', password: 'rahasia' });
  await studio.press('Test', 'Send');
  await studio.section('Test').toggle('Save to context');
  await studio.pick('$.user_id');
  await studio.pick('$.token');

  await studio.go('Login and context');
  await studio.toggle('Persistent context');
  await studio.choose('Login action', 'Log in');
  await studio.inspect('context', 'Second step');

  await addAction(studio, 'Request a return', 'item');
  await studio.toggle('Private');
  expect(await studio.field('Confirmation').isChecked()).toBe(false);
  await studio.choose('Method', 'POST');
  expect([await studio.field('Confirmation').isChecked(), await studio.field('Body').count()]).toEqual([
    true,
    1,
  ]);
  await studio.fill({ URL: `${company.origin}/users/<user_id>/returns` });
  await addHeader(studio, 'Authorization', 'Bearer {{tok', 'context.token');
  await studio.section('Private').shows('user_id');
  await studio.section('Test').fill({ item: 'Boots', user_id: 'u1', token: 'sample' });
  await studio.press('Test');
  await studio.inspect('ask-first', 'Send a real request?');
  await studio.dialog.press('Cancel');
  await studio.fill({ Title: 'Return this item?', 'Yes button': 'Return it' });
  await save(studio);
  await studio.field('Yes button').scrollIntoViewIfNeeded();
  await studio.inspect('confirmation', 'Return this item?');
  expect(company.requests('/users')).toEqual([]);
  await studio.go('Actions');
  await studio.inspect('actions', 'Asks first');
});

it('draws a flow and previews it', async () => {
  const studio = await signIn('agents/shop-assistant/flow');
  const node = (id: string) => studio.page.locator(`.react-flow__node[data-id="${id}"]`);
  async function add(kind: string) {
    await studio.press('Add a node');
    await studio.page.getByRole('menuitem', { name: new RegExp(`^${kind} `) }).click();
    await studio.page.getByRole('heading', { name: kind }).waitFor();
  }
  await studio.inspect('empty-flow', 'This agent has no flow');
  await studio.press('New flow');
  await studio.fill({ Text: 'How can I help?' });
  for (const choice of ['Track my order', 'Return an item']) {
    await studio.press('Add a choice');
    await studio.fill({ Choice: choice });
  }

  await add('Search');
  await studio.choose('Sources', 'Shop FAQ');
  await add('Message');
  await studio.fill({ Text: '{{nowhere.text}}' });
  await node('message').getByText('There is no node "nowhere"').waitFor();
  await studio.fill({ Text: '' });
  await studio.press('Insert a placeholder');
  await studio.option('search.text');
  await studio.choose('Next', 'question');

  await add('Action');
  await studio.choose('Action', 'Track an order');
  await studio.fill({ order: 'A1001', ID: 'track' });
  await studio.field('ID').press('Enter');
  await node('track').and(studio.page.locator('.selected')).waitFor();
  await add('Message');
  await studio.fill({ Text: 'Your order is {{track.result.order.state}}.' });
  await studio.choose('Next', 'question');
  await add('Action');
  await studio.choose('Action', 'Request a return');
  await studio.fill({ item: 'Boots' });
  await studio.choose('Next', 'question');

  await node('question').click();
  await studio.choose('Other', 'search');
  await studio.choose('Track my order', 'track');
  await node('question')
    .locator('[data-handleid="choices[1].next"]')
    .dragTo(node('action').locator('.target'));
  expect(await studio.field('Return an item').inputValue()).toBe('action');
  await studio.press('Tidy up');
  await studio.inspect('flow-node', 'Where it leads');

  await studio.tab('Mocks');
  await studio.press('Mock an action');
  await studio.fill({ Result: '{"ok": true, "order": {"state": "out for delivery"}}' });
  await studio.inspect('mocks', 'Logged in from the start');
  await studio.tab('Preview');
  await studio.press('Start the preview', 'Track my order');
  await studio.shows('Your order is out for delivery.');
  await studio.page.locator('[role=log][aria-busy=false]').waitFor();
  await studio.fill({ Message: 'How long does delivery take??' });
  await studio.field('Message').press('Backspace');
  await studio.press('Send');
  await studio.inspect('flow', 'Delivery takes two to four days.');
  await studio.tab('Debug');
  await studio.inspect('debug', '← track_an_order');

  await node('track').click();
  // The selection shows a moment after the click, and Delete acts on what is shown.
  await node('track').and(studio.page.locator('.selected')).waitFor();
  await studio.page.keyboard.press('Delete');
  await studio.dialog.shows('These use it');
  await studio.dialog.press('Delete');
  await node('track').waitFor({ state: 'detached' });
  await studio.press('Undo');
  await node('track').waitFor();
  expect(await studio.page.getByText('Unsaved changes').count()).toBe(0);
});

it('publishes, and finds in the log what a visitor did through the widget', async () => {
  const studio = await signIn('agents/shop-assistant/embed');
  await studio.toggle('Let visitors chat with this agent');
  await studio.fill({ 'Allowed origins': `${company.origin}/shop` });
  await studio.field('Allowed origins').press('Enter');
  await studio.inspect('embed', 'widget.js');
  const snippet = await studio.page.locator('pre', { hasText: 'widget.js' }).innerText();
  await studio.press('Publish');
  await studio.inspect('publish', 'Action Track an order');
  await studio.dialog.press('Publish');
  await studio.shows('Version 1 is live');

  const shop = await browser.newPage();
  await shop.goto(
    company.on('/shop', (_, response) => response.setHeader('content-type', 'text/html').end(snippet)),
  );
  const chat = await new Chat(shop).open();
  await chat.press('Track my order');
  await chat.shows('Your order is on its way.');
  await chat.say('zebra xylophone');
  await chat.press('Return an item');
  await chat.logIn('budi', 'rahasia');
  await chat.press('Return it');
  expect(company.requests('/users')).toMatchObject([
    { path: '/users/u7/returns', headers: { authorization: 'Bearer token-of-u7' }, body: '{"item":"Boots"}' },
  ]);

  await studio.go('Runs');
  await studio.inspect('runs', 'Request a return');
  await studio.choose('Action', 'request_a_return');
  await studio.page.getByRole('link', { name: 'Track an order' }).first().waitFor({ state: 'detached' });
  await studio.go('Request a return');
  await studio.section('Timeline').shows('Waiting for a yes');
  await studio.section('Result').shows('R-501');
  await studio.inspect('run', 'Your order is on its way.');
  const reference = studio.page.url().split('/').at(-1);
  await studio.go('Runs');
  await studio.fill({ Reference: ` ${reference} ` });
  await studio.field('Reference').press('Enter');
  await studio.section('Result').shows('R-501');
  await studio.go('Open');
  await studio.inspect('conversation', 'Transcript');
  await studio.go('Conversations');
  await studio.inspect('conversations', 'Updated');
  await studio.go('Dashboard');
  await studio.inspect('dashboard', 'zebra xylophone');
  await studio.go('Sessions');
  await studio.inspect('sessions', 'Logged in');
  await studio.go('Agents');
  await studio.inspect('agents', 'Version 1 is live');
});
