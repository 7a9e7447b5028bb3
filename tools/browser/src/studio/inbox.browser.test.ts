import { freePort, startServices, startStandalone, startTestInfrastructure } from '@wakil/cluster';
import { Client, eventually, publish } from '@wakil/e2e';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { useSite } from '../widget/site';
import { Studio } from './studio';

jest.setTimeout(180_000);
const site = useSite();
const env = { WAKIL_ADMIN_KEY: process.env.E2E_ADMIN_KEY!, WAKIL_MASTER_KEY: 'k'.repeat(32) };
afterEach(() => expect(Studio.faults.splice(0)).toEqual([]));

async function oneProcess() {
  const dataDir = mkdtempSync(join(tmpdir(), 'wakil-'));
  const options = { env: { ...env, WAKIL_DATA_DIR: dataDir, WAKIL_PORT: String(await freePort()) } };
  let wakil = await startStandalone(options);
  return {
    url: wakil.url,
    kill: () => wakil.kill('SIGKILL'),
    start: async () => void (wakil = await startStandalone(options)),
    stop: () => wakil.stop().then(() => rmSync(dataDir, { recursive: true })),
  };
}

async function onKafka() {
  const infrastructure = await startTestInfrastructure();
  const logDir = '.cache/cluster-test-logs/inbox';
  const services = await startServices({
    ...infrastructure,
    port: 0,
    env,
    logDir,
    replicas: { conversation: 2 },
  });
  const replicas = services.processes.conversation;
  return {
    url: services.url,
    kill: () => Promise.all(replicas.map((replica) => replica.kill('SIGKILL'))),
    start: () => Promise.all(replicas.map((replica) => replica.start())),
    stop: () => services.stop().then(() => infrastructure.stop()),
  };
}

const flow = {
  start: 'menu',
  nodes: [
    { id: 'menu', type: 'question', text: 'What now?', choices: [{ label: 'A person' }], next: 'person' },
    { id: 'person', type: 'handoff', text: 'One moment.', next: 'back' },
    { id: 'back', type: 'message', text: 'Back with me.', next: 'menu' },
  ],
};

describe.each([
  ['in one process', oneProcess],
  ['on Kafka, with two replicas', onKafka],
])('%s', (_name, launch) => {
  let wakil, admin: Client;
  beforeAll(async () => {
    wakil = await launch();
    admin = new Client(env.WAKIL_ADMIN_KEY, wakil.url);
  });
  afterAll(() => wakil?.stop());

  async function operator(name: string): Promise<Studio> {
    const account = { name, email: `${name.toLowerCase()}@example.com`, password: 'correct horse battery' };
    await admin.ok('POST', '/v1/staff', { ...account, role: 'operator' });
    const studio = Studio.on(await site.browser.newPage());
    await studio.page.goto(`${wakil.url}/studio/`);
    await studio.fill({ Email: account.email, Password: account.password });
    await studio.press('Sign in');
    return studio;
  }

  it('lets an operator answer and give the chat back, with nothing lost or doubled by a kill in between', async () => {
    const agentId = await publish({ ...site.embedded, flow }, 'shop', admin);
    const ana = await operator('Ana');
    await ana.inspect('empty-inbox', 'Nobody is waiting');
    const chat = await site.chatWith(agentId, { wakil: wakil.url });
    await chat.press('A person');
    await chat.type('My kettle leaks');
    await ana.inspect('inbox', 'My kettle leaks');
    await ana.go('My kettle leaks');
    await ana.fill({ 'New note': 'Third leak this week' });
    await ana.press('Add note');
    // She types on while her first message is on its way.
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await ana.page.route('**/messages', (route) => held.then(() => route.continue()));
    await ana.page.getByLabel('Reply to the visitor').pressSequentially('Sorry!\nWhich model?\nA new');
    release();
    await chat.shows('Which model?');
    expect(await ana.page.getByLabel('Reply to the visitor').inputValue()).toBe('A new');
    await ana.inspect('inbox-conversation', 'Taken by Ana');

    const budi = await operator('Budi');
    await budi.go('My kettle leaks');
    await budi.fill({ 'Reply to the visitor': 'Hello' });
    await budi.shows('Ana has this chat');
    expect(await budi.button('Send').isDisabled()).toBe(true);
    const stored = () => budi.page.evaluate(() => JSON.stringify(sessionStorage));
    expect(await stored()).toContain('Hello');
    await budi.press(/^Budi/);
    await budi.page.getByRole('menuitem', { name: 'Sign out' }).click();
    await budi.button('Sign in').waitFor();
    expect(await stored()).not.toContain('Hello');

    await wakil.kill();
    await chat.type('The steel one');
    await chat.type('From March');
    await ana.fill({ 'Reply to the visitor': 'A new one is on its way' });
    await ana.press('Send');
    await ana.page.getByRole('alert').first().waitFor();
    await wakil.start();
    await ana.page.getByText('From March').waitFor({ timeout: 60_000 });
    await ana.press('Send');
    await chat.shows('A new one is on its way');
    await ana.page.getByRole('log').getByText('A new one is on its way').waitFor();
    await ana.press('Give back to the agent');
    await chat.shows('Back with me.');
    await chat.button('A person').waitFor();

    const said = [
      'What now?',
      'A person',
      'One moment.',
      'My kettle leaks',
      'Sorry!',
      'Which model?',
      'The steel one',
      'From March',
    ];
    const all = [...said, 'A new one is on its way', 'Back with me.', 'What now?'];
    await eventually(async () =>
      expect(await chat.log.locator('.bubble > div').allInnerTexts()).toEqual(all),
    );
    const [{ id }] = (await admin.ok('GET', `/v1/conversations/${agentId}/transcripts`)).items;
    const { messages } = await admin.ok('GET', `/v1/conversations/${agentId}/transcripts/${id}`);
    expect(messages.flatMap(({ content }) => (typeof content === 'string' ? content : []))).toEqual(all);
    await ana.go('Inbox');
    await ana.shows('Nobody is waiting');
  });
});
