import { ANA, useInstallation } from './installation';

const { company, signIn, admin, firstRunLink } = useInstallation();

jest.setTimeout(120_000);

it('shows a hidden field at a click, and names the agents that keep a source from being deleted', async () => {
  await admin().ok('POST', '/v1/staff/first-run', { ...ANA, code: firstRunLink().split('#')[1] });
  const url = company.on('/shelf', () => [
    { id: 1, name: 'Kettle', price: 45, colour: 'red', supplier: 'Acme' },
  ]);
  await admin().ok('PUT', '/v1/knowledge/shelf', { name: 'Shelf', request: { url } });
  const actions = [{ id: 'find', type: 'knowledge', name: 'Find', sources: ['shelf'] }];
  await admin().ok('PUT', '/v1/agents/clerk', { name: 'Clerk', actions });
  await admin().ok('POST', '/v1/agents/clerk/publish');

  const studio = await signIn('knowledge/shelf/settings');
  await studio.press('Delete');
  await studio.dialog.press('Delete');
  await studio.shows('Published agents use this source: clerk');

  await studio.press('Test', 'colour');
  await studio.inspect('source-show', 'Shown fields');
  await studio.fill({ 'Words that mean the same': 'sofa, couch\n\nkulkas, lemari es\n' });
  await studio.press('Save and sync');
  await studio.page.waitForURL(/records$/);
  expect(await admin().ok('GET', '/v1/knowledge/shelf')).toMatchObject({
    show: ['id', 'price', 'colour'],
    synonyms: ['sofa, couch', 'kulkas, lemari es'],
  });
});

it("gives an action and a node a filter on the visitor's context", async () => {
  await admin().ok('PUT', '/v1/agents/members', {
    name: 'Members',
    context: { identity: { secret: 'KEY', claims: { plan: '$.plan' } } },
    actions: [{ id: 'find', type: 'knowledge', name: 'Find', sources: ['shelf'] }],
    flow: { start: 'look', nodes: [{ id: 'look', type: 'search', sources: ['shelf'], query: 'kettle' }] },
  });
  const studio = await signIn('agents/members/actions/find');
  async function addFilter(comparison: string, value: string) {
    await studio.page.getByRole('switch', { name: /^Private/ }).check({ force: true });
    await studio.press('Add a filter');
    await studio.fill({ "Record's field": 'plan' });
    await studio.choose('Comparison', comparison);
    await studio.fill({ 'Compared with': value });
  }
  await addFilter('is one of', 'everyone, {{context.plan}}');
  await studio.inspect('action-filters', 'Needs the context');
  await studio.go('Flow and preview');
  await studio.page.locator('.react-flow__node[data-id=look]').click();
  await addFilter('≤', '50');
  await studio.inspect('node-filters', "Record's field");
  await studio.press('Save draft');
  await studio.shows('Draft saved');
  const draft = await admin().ok('GET', '/v1/agents/members');
  expect([draft.actions[0], draft.flow.nodes[0]]).toMatchObject([
    { private: true, filters: [{ field: 'plan', oneOf: ['everyone', '{{context.plan}}'] }] },
    { private: true, filters: [{ field: 'plan', atMost: 50 }] },
  ]);
});

it('offers the lists that may be the records', async () => {
  const url = company.on('/two-lists', () => ({
    goods: [{ name: 'Kettle', price: 45 }],
    help: [{ question: 'Open late?', answer: 'Until nine.' }],
  }));
  await admin().ok('PUT', '/v1/knowledge/two', { name: 'Two', request: { url } });
  const studio = await signIn('knowledge/two/settings');
  await studio.press('Test');
  await studio.inspect('source-lists', 'Which list has the records?');
  await studio.press('$.help', 'Save and sync');
  await studio.page.waitForURL(/records$/);
  await studio.shows('Until nine.');
});

it('takes a file in place of an address, and says which pages it left out', async () => {
  const studio = await signIn('new-source');
  await studio.fill({ Name: 'Warranty' });
  await studio.page.getByText('A file', { exact: true }).click();
  await studio.press('Save and sync');
  await studio.shows('Choose a file first.');
  await studio.page
    .locator('input[type=file]')
    .setInputFiles('apps/knowledge/src/formats/testing/warranty.pdf');
  await studio.shows('warranty.pdf');
  await studio.press('Test');
  await studio.inspect('source-file', 'Pages left out: 1');
  await studio.press('Save and sync');
  await studio.page.waitForURL(/records$/);
  await studio.shows('warranty, p. 3');
});
