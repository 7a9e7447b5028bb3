import { admin } from '@wakil/e2e';
import type { Chat } from '../chat';
import { offering, useSite } from './site';

const site = useSite();
const action = (id: string, more = {}) => ({
  id,
  type: 'page',
  name: id,
  function: id,
  confirm: { enabled: false },
  ...more,
});
const actions = [
  action('plain', {
    args: [
      { name: 'sizes', type: 'array', items: { type: 'string' } },
      { name: 'sku', type: 'number' },
    ],
  }),
  action('brief', { timeoutMs: 1500 }),
  action('asked', { confirm: { enabled: true, title: 'Sure?', confirmLabel: 'Yes', cancelLabel: 'No' } }),
];
let agentId: string;
beforeAll(async () => {
  agentId = await site.publish(
    offering(actions, { plain: { sizes: ['S', '0812'], sku: '9123456789012345677' } }),
  );
});

const queued = (name: string, code: string, queue = 'WakilAgentQueue') => ({
  before: `<script>(window.${queue} ??= []).push(['${name}', ${code}])</script>`,
});
/** Counts in storage, which tabs and reloads share. */
const counted = (then: string) =>
  `() => { localStorage.setItem('call' + Math.random(), ''); return ${then}; }`;
const calls = ({ page }: Chat) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('call')).length);
/** The error of the run that the last card is the receipt for, as the server has it. */
async function lastError({ log }: Chat) {
  const runId = (await log.locator('.fine').last().innerText()).split(' ').at(-1);
  return (await admin.ok('GET', `/v1/runs/${runId}`)).error;
}

it('runs a function that was queued before the script loaded, with its arguments whole', async () => {
  const chat = await site.chatWith(agentId, queued('plain', 'async (args) => args'));
  await chat.press('plain');
  await chat.lastAnswerIs('Result {"sizes":["S","0812"],"sku":"9123456789012345677"}');
});

it('runs the function that was last queued or registered afterwards', async () => {
  const chat = await site.chatWith(agentId);
  await chat.page.evaluate("WakilAgentQueue.push(['plain', () => 'queued'])");
  await chat.press('plain');
  await chat.page.evaluate("WakilAgent.registerAction('plain', () => 'registered')");
  await chat.press('plain');
  expect(await chat.said('assistant')).toEqual(['Hello.', 'Result queued', 'Result registered']);
});

it('goes by the name in data-global', async () => {
  const chat = await site.chatWith(agentId, {
    ...queued('plain', '() => 1', 'AcmeQueue'),
    tag: 'data-global="Acme"',
  });
  await chat.page.evaluate("Acme.registerAction('brief', () => 2)");
  await chat.press('plain', 'brief');
  expect(await chat.said('assistant')).toEqual(['Hello.', 'Result 1', 'Result 2']);
  expect(await chat.page.evaluate('Object.keys(window).filter((name) => /wakil/i.test(name))')).toEqual([]);
});

it('fails the run with its own reason for each way in which a function can fail', async () => {
  const chat = await site.chatWith(agentId);
  for (const [code, reason] of [
    [undefined, 'page_function_unknown'],
    ["() => { throw new Error('Sold out'); }", 'page_function_failed'],
    ['() => Promise.reject(Object.create(null))', 'page_function_failed'],
    ["() => JSON.parse('Warning: {}')", 'page_function_failed'],
    ['() => ({ element: document.body })', 'page_result_invalid'],
    ['() => { const a = {}; return (a.a = a); }', 'page_result_invalid'],
    ["() => 'x'.repeat(2e6)", 'page_result_invalid'],
    ['(_, { signal }) => new Promise(() => (window.signal = signal))', 'page_timeout'],
  ]) {
    if (code) await chat.page.evaluate(`WakilAgent.registerAction('brief', ${code})`);
    await chat.press('brief');
    expect([code, (await lastError(chat)).code]).toEqual([code, reason]);
  }
  expect(await chat.card('brief: Failed').count()).toBe(3);
  expect(await chat.card('brief: Outcome unknown').count()).toBe(5);
  expect(await chat.page.evaluate('signal.aborted')).toBe(true);
});

it('runs it in one tab, once, when two tabs confirm at once', async () => {
  const first = await site.chatWith(agentId, queued('asked', counted("'once'")));
  await first.press('asked');
  const tabs = [first, await first.inNewTab()];
  const buttons = await Promise.all(tabs.map((tab) => tab.button('Yes').elementHandle()));
  expect(await calls(first)).toBe(0);
  await Promise.all(buttons.map((button) => button!.evaluate((yes: HTMLElement) => yes.click())));
  for (const tab of tabs) {
    await tab.lastAnswerIs('Result once');
    await tab.settled();
  }
  expect(await calls(first)).toBe(1);
});

it('does not run it again after a reload in its middle, and goes on', async () => {
  const chat = await site.chatWith(
    agentId,
    queued('brief', counted('new Promise(() => (window.began = true))')),
  );
  await chat.button('brief').click();
  await chat.page.waitForFunction('window.began');
  await chat.page.reload();
  await chat.card('brief: Outcome unknown').waitFor();
  expect((await lastError(chat)).code).toBe('page_timeout');
  await chat.say('still here');
  await chat.lastAnswerIs('Heard still here');
  expect(await calls(chat)).toBe(1);
});

it('keeps the result of a function that leads to another page', async () => {
  const next = site.pageFor(agentId);
  const chat = await site.chatWith(agentId, queued('plain', counted(`(location.href = '${next}', 'left')`)));
  await chat.button('plain').click();
  await chat.page.waitForURL(next);
  await chat.lastAnswerIs('Result left');
  expect(await calls(chat)).toBe(1);
});
