import { startStandalone } from '@wakil/cluster';
import { Client, prepareDataFolder, publish } from '@wakil/e2e';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { screenshot } from '../browser';
import type { Chat } from '../chat';
import { offering, useSite } from './site';

const site = useSite();
const MEMO = '<b>rent</b> **May**';
let [sent, status] = [0, 200];
beforeEach(() => ([sent, status] = [0, 200]));
const transfer = {
  id: 'transfer',
  type: 'http',
  name: 'Transfer',
  args: [
    { name: 'to_account', type: 'number' },
    { name: 'memo', type: 'string' },
  ],
  request: {
    method: 'POST',
    url: site.api.on('/transfer', (_, response) => response.writeHead(status).end(`${++sent}`)),
  },
  confirm: { enabled: true, title: 'Kirim uang?', confirmLabel: 'Kirim', cancelLabel: 'Batal' },
};
const bank = offering([transfer], { transfer: { to_account: '9123456789012345677', memo: MEMO } });
let agentId: string;
beforeAll(async () => (agentId = await site.publish(bank)));

const receipt = (chat: Chat) => chat.card('Transfer: Done').innerText();

it("shows the builder's labels and the exact arguments, and sends once whatever follows", async () => {
  const chat = await site.chatWith(agentId);
  await chat.press('transfer');
  const lines = await chat.card('Kirim uang?').locator('dt, dd, button').allInnerTexts();
  expect(lines).toEqual(['To account', '9123456789012345677', 'Memo', MEMO, 'Batal', 'Kirim']);
  await chat.button('Kirim').dblclick();
  await chat.settled();
  await chat.say('When are you open?');
  await chat.page.reload();
  await chat.shows('Heard When are you open?');
  expect([await receipt(chat), sent]).toEqual([expect.stringContaining('9123456789012345677'), 1]);
});

it('sends one request when two tabs confirm at once, and both show the same run', async () => {
  const first = await site.chatWith(agentId);
  await first.press('transfer');
  const tabs = [first, await first.inNewTab()];
  const buttons = await Promise.all(tabs.map((tab) => tab.button('Kirim').elementHandle()));
  await Promise.all(buttons.map((button) => button!.evaluate((yes: HTMLElement) => yes.click())));
  const [one, other] = await Promise.all(tabs.map(receipt));
  await Promise.all(tabs.map((tab) => tab.settled()));
  expect([other, sent]).toEqual([one, 1]);
});

it('keeps a card at a typed yes, and shows it as cancelled once a question is typed', async () => {
  const chat = await site.chatWith(agentId);
  await chat.press('transfer');
  await chat.say('yes');
  await chat.lastAnswerIs('To go ahead, please press "Kirim" on the card.');
  await chat.say('What is the fee?');
  await chat.lastAnswerIs('Heard What is the fee?');
  await chat.card('Transfer: Cancelled').waitFor();
  expect([await chat.button('Kirim').count(), sent]).toEqual([0, 0]);
});

it('sends once when the answer to a yes is lost on the way back', async () => {
  const chat = await site.chatWith(agentId);
  await chat.press('transfer');
  await chat.page.evaluate(`{
    const { fetch } = window;
    window.fetch = async (url, options) => {
      if (options.method !== 'POST') return fetch(url, options);
      window.fetch = fetch;
      await (await fetch(url, options)).text();
      throw new TypeError('Failed to fetch');
    };
  }`);
  await chat.press('Kirim');
  expect([await receipt(chat), await chat.said('assistant'), sent]).toEqual([
    expect.any(String),
    ['Hello.', 'Result 1'],
    1,
  ]);
});

it('never says "failed" when money may have moved', async () => {
  status = 502;
  const chat = await site.chatWith(agentId);
  await chat.press('transfer', 'Kirim');
  await chat.card('Transfer: Outcome unknown').waitFor();
  await screenshot(chat.page, 'widget-unknown');
  expect(await chat.log.innerText()).not.toMatch(/fail|error/i);
});

it('confirms a card that was shown before the server was killed, once', async () => {
  const dataDir = mkdtempSync(join(tmpdir(), 'wakil-'));
  await prepareDataFolder(dataDir);
  const key = process.env.E2E_ADMIN_KEY;
  const env = {
    WAKIL_DATA_DIR: dataDir,
    WAKIL_ADMIN_KEY: key,
    WAKIL_PRIVATE_ORIGINS: site.api.origin,
    DATABASE_URL: '',
    KAFKA_BROKERS: '',
  };
  let wakil = await startStandalone({ env: { ...env, WAKIL_PORT: '0' } });
  try {
    await publish({ ...site.embedded, ...bank }, 'bank', new Client(key, wakil.url));
    const chat = await site.chatWith('bank', { wakil: wakil.url });
    await chat.press('transfer');
    await wakil.kill('SIGKILL');
    wakil = await startStandalone({ env: { ...env, WAKIL_PORT: new URL(wakil.url).port } });
    await chat.press('Kirim');
    await chat.lastAnswerIs('Result 1');
    expect(sent).toBe(1);
  } finally {
    await wakil.stop();
    rmSync(dataDir, { recursive: true });
  }
}, 180_000);
