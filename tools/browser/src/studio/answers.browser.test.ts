import { ask, chatOf, Client, eventually, flow, publish, tell } from '@wakil/e2e';
import { readFileSync } from 'node:fs';
import { ANA, useInstallation } from './installation';

const { signIn, admin, firstRunLink, company } = useInstallation();

beforeAll(() => admin().ok('POST', '/v1/staff/first-run', { ...ANA, code: firstRunLink().split('#')[1] }));

it('saves an unanswered chat as a test, and answers its question for the next visitor', async () => {
  const url = company.on('/faq', () => [{ id: 1, title: 'Opening hours', text: 'Weekdays only' }]);
  await admin().ok('PUT', '/v1/knowledge/faq', { name: 'FAQ', request: { url } });
  await eventually(async () => expect((await admin().ok('GET', '/v1/knowledge/faq')).recordCount).toBe(1));
  const search = {
    id: 'find',
    type: 'search',
    sources: ['faq'],
    query: '{{q.text}}',
    next: 'say',
    onEmpty: 'none',
  };
  await publish(
    flow(ask('find'), search, tell('say', '{{find.text}}'), tell('none', 'Nothing found.')),
    'shop',
    admin(),
  );
  async function say(text: string) {
    const { token } = await admin().ok('POST', '/v1/sessions', { agentId: 'shop' });
    return (await chatOf(new Client(token, admin().url), 'shop').say(text)).texts[0];
  }
  for (const text of ['shipping to japan', 'Do you ship to Japan?', 'Gift wrap for Dewi Lestari?'])
    await say(text);

  const studio = await signIn('dashboard');
  await studio.go('Gift wrap for Dewi Lestari\\?');
  await studio.press('Save as a test');
  await studio.inspect('save-as-test', 'replyContains');
  const download = studio.page.waitForEvent('download');
  await studio.dialog.go('Download');
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(
    /say: Gift wrap for (?!Dewi)\w+ \w+\?\n.*Nothing found/s,
  );
  await studio.page.keyboard.press('Escape');

  await studio.go('Dashboard');
  const group = studio.page.getByRole('group', { name: 'Do you ship to Japan?' });
  await group.getByRole('button', { name: 'Answer' }).scrollIntoViewIfNeeded();
  await studio.inspect('unanswered', 'shipping to japan');
  await group.getByRole('button', { name: 'Answer' }).click();
  await studio.dialog.fill({ Answer: 'Yes, in five days.' });
  await studio.dialog.press('Save');
  await group.waitFor({ state: 'detached' });
  expect(await say('Shipping to Japan?')).toBe('Yes, in five days.');

  await studio.go('Knowledge', 'FAQ', 'Written answers');
  await studio.inspect('written-answers', 'Yes, in five days.');
  await studio.press('Edit');
  await studio.dialog.fill({ Answer: 'Yes, in a week.' });
  await studio.dialog.press('Save');
  await studio.page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await say('Shipping to Japan?')).toBe('Yes, in a week.');
});

it('searches a source anew once it has synced', async () => {
  let text = 'Costs 20 dollars';
  const url = company.on('/goods', () => [{ id: 1, title: 'Kettle', text }]);
  await admin().ok('PUT', '/v1/knowledge/goods', { name: 'Goods', request: { url } });
  const studio = await signIn('knowledge/goods/search?q=kettle');
  await studio.shows('Costs 20 dollars');
  text = 'Costs 25 dollars';
  await studio.press('Sync now');
  await studio.shows('Costs 25 dollars');
});
