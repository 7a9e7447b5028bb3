import { eventually } from '@wakil/e2e';
import { CATALOGUES } from '@wakil/phrases';
import { ANA, useInstallation } from './installation';
import { Studio } from './studio';

const { signIn, admin, firstRunLink, company } = useInstallation();
const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0h4v3H0z" fill="teal"/></svg>';
const group = (studio: Studio, name: string) =>
  new Studio(studio.page, studio.page.getByRole('group', { name, exact: true }));
const node = (studio: Studio, id: string) => studio.page.locator(`.react-flow__node[data-id="${id}"]`);
const pictureWidth = ({ page }: Studio) =>
  page
    .getByRole('log')
    .locator('img')
    .first()
    .evaluate((image: HTMLImageElement) => image.naturalWidth);

async function say(studio: Studio, text: string) {
  await studio.page.locator('[role=log][aria-busy=false]').waitFor();
  await studio.fill({ Message: text });
  await studio.press('Send');
}

beforeAll(async () => {
  await admin().ok('POST', '/v1/staff/first-run', { ...ANA, code: firstRunLink().split('#')[1] });
  const photo = company.on('/photo', (_, response) =>
    response.setHeader('content-type', 'image/svg+xml').end(PICTURE),
  );
  const items = [
    {
      name: 'Electric kettle with a gooseneck spout',
      total: 450,
      note: 'Delivered on 3 January, brushed steel',
      photo,
    },
    { name: 'Mug', total: 90, photo },
    { name: 'Gift card' },
  ];
  const request = { url: company.on('/orders', () => ({ items })) };
  await admin().ok('PUT', '/v1/agents/shop', {
    name: 'Shop',
    allowedHosts: ['127.0.0.1'],
    actions: [{ id: 'orders', type: 'http', name: 'Orders', request }],
    flow: { start: 'menu', nodes: [{ id: 'menu', type: 'question', text: 'How can I help?' }] },
  });
});

it('lets a builder draw a route, choices from an API, a number and a condition, and preview them', async () => {
  const studio = await signIn('agents/shop/actions/orders');
  async function add(kind: string) {
    await studio.press('Add a node');
    await studio.page.getByRole('menuitem', { name: new RegExp(`^${kind} `) }).click();
    // The new node is the last, and is selected a moment later.
    await studio.page.locator('.react-flow__node').last().and(studio.page.locator('.selected')).waitFor();
  }
  async function insert(label: string, ...options: string[]) {
    for (const option of options) {
      await studio.field(label).locator('..').getByRole('button').click();
      await studio.option(option);
    }
  }
  await studio.press('Test');
  await studio.shows('Success · HTTP 200');
  await studio.go('Settings');
  await studio.fill({ 'Picture hosts': company.origin });
  await studio.field('Picture hosts').press('Enter');

  await studio.go('Flow and preview');
  await node(studio, 'menu').click();
  await studio.shows('Where it leads');
  await add('Route');
  await studio.fill({
    'What it is for': 'Refund',
    'What visitors write': 'I want a refund\nMoney back, please\n',
  });
  await add('Action');
  await studio.choose('Action', 'Orders');

  await add('Question');
  await studio.toggle('Choices from a list');
  await studio.choose('List', 'action.result.items');
  await insert('Label of each', 'item.name');
  await studio.page.getByText('Picture, price and other details').click();
  await insert('Price', 'item.total', 'Money');
  await studio.fill({ Description: '{{item.note}}', "Picture's address": '{{item.photo}}' });
  await studio.toggle('Choices from a list');
  await studio.toggle('Choices from a list');
  await studio.fill({ Text: 'Which order?' });

  await add('Question');
  await studio.choose('The answer is', 'A number');
  await studio.fill({ Text: 'How much?', 'At least': '1' });
  await node(studio, 'route').click();
  await studio.choose('Questions that it may already answer', 'question2');
  await node(studio, 'question2').click();
  await studio.field('At least').waitFor();

  await add('Condition');
  const when = group(studio, 'If');
  await when.choose('Field', 'question2.value');
  await when.choose('Comparison', 'is at most');
  await when.choose(CATALOGUES.en.studio.clauses.kind, CATALOGUES.en.studio.clauses.otherField);
  await when.choose('Compared with', 'question.item.total');
  await add('Message');
  await studio.fill({ Text: 'You get ' });
  await insert('Text', 'question2.value', 'Money');
  await studio.choose('Next', 'menu');
  await node(studio, 'question2').click();
  await studio.field('At least').waitFor();
  await studio.fill({ ID: 'amount' });
  await studio.field('ID').press('Enter');
  await studio.press('Tidy up');

  // The page was loaded before the agent had a picture host.
  await studio.tab('Preview');
  await studio.press('Start the preview');
  await say(studio, 'I want a refund');
  await studio.shows('Pictures from 127.0.0.1 appear here after a reload.');
  await studio.press('Reload', 'Start the preview');
  await say(studio, 'can I get a refund');
  await studio.inspect('flow-items', '$450');
  await eventually(async () => expect(await pictureWidth(studio)).toBeGreaterThan(0));
  await studio.press('Choose: Mug');
  await say(studio, '0');
  await studio.shows('It must be at least 1.');
  await say(studio, 'fifty');
  await studio.shows('You get $50');

  await say(studio, 'I want a refund of 20');
  await studio.press('Choose: Gift card');
  await studio.shows(/^condition: .*total/);
  await studio.tab('Debug');
  await studio.inspect('flow-debug', '→ Refund decided by keywords');
  expect((await admin().ok('GET', '/v1/agents/shop')).flow.nodes.slice(1)).toMatchObject([
    { routes: [{ examples: ['I want a refund', 'Money back, please'], takes: ['amount'], next: 'action' }] },
    { action: 'orders' },
    { choicesFrom: { list: 'action.result.items', price: "{{item.total | money: 'USD'}}" } },
    { id: 'amount', expects: 'number', min: 1 },
    { when: 'amount.value <= question.item.total' },
    { text: "You get {{amount.value | money: 'USD'}}" },
  ]);
  await eventually(async () =>
    expect(
      (await admin().ok('GET', '/v1/audit/entries?type=wakil.conversation.node_failed')).items,
    ).toHaveLength(1),
  );
  await studio.go('Chat faults');
  await studio.inspect('flow-faults', 'Node condition');
});

it("shows an agent's pictures in a browser that has not met it", async () => {
  const studio = await signIn('agents/shop/flow?panel=preview', ANA, {
    viewport: { width: 390, height: 780 },
  });
  await studio.press('Start the preview');
  await say(studio, 'I want a refund');
  await eventually(async () => expect(await pictureWidth(studio)).toBeGreaterThan(0));
  await studio.field('Message').scrollIntoViewIfNeeded();
  await studio.inspect('flow-items-phone', '$450');
});
