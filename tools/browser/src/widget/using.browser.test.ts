import { accessibilityFaults } from '../accessibility';
import { isFirefox, PHONE, screenshot } from '../browser';
import { Chat } from '../chat';
import { ECHO, offering, useSite } from './site';

const site = useSite();
const pay = {
  id: 'pay',
  type: 'http',
  name: 'Pay',
  request: { method: 'POST', url: site.api.on('/pay', () => '"paid"') },
};
let agentId: string;
beforeAll(async () => (agentId = await site.publish(offering([pay]))));

describe('typing', () => {
  /** Leaves 送料 in the field, after both kinds of Enter that end a composition. */
  async function compose({ page }: Chat) {
    const input = await page.context().newCDPSession(page);
    const enter = (windowsVirtualKeyCode: number) =>
      input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode });
    await input.send('Input.imeSetComposition', { text: 'そうりょう', selectionStart: 5, selectionEnd: 5 });
    await enter(13);
    await input.send('Input.insertText', { text: '送料' });
    await enter(229);
  }

  /** WebDriver BiDi has no input method, so Firefox gets only the events of one. */
  async function composeByEvents({ field }: Chat) {
    await field.fill('送料');
    for (const more of [{ isComposing: true }, { keyCode: 229 }])
      await field.dispatchEvent('keydown', { key: 'Enter', ...more });
  }

  it('does not send on the Enter that ends a composition, also as Safari reports it', async () => {
    const chat = await site.chatWith(agentId);
    await (isFirefox ? composeByEvents : compose)(chat);
    expect([await chat.field.inputValue(), await chat.said('user')]).toEqual(['送料', []]);
    await chat.page.keyboard.press('Enter');
    await chat.lastAnswerIs('Heard 送料');
  });

  it('keeps markup as text, and breaks the line on Shift+Enter', async () => {
    const chat = await site.chatWith(agentId);
    const markup = '<img src=x onerror=alert(1)> **a** [b](https://other.example) &amp;';
    await chat.field.fill(markup);
    await chat.field.press('Shift+Enter');
    await chat.page.keyboard.type('2\n');
    await chat.lastAnswerIs(`Heard ${markup}\n2`);
    expect(await chat.said('user')).toEqual([`${markup}\n2`]);
    expect(await chat.log.locator('img, a, strong').count()).toBe(0);
  });

  it('gives back a message that is too long', async () => {
    const chat = await site.chatWith(agentId);
    await chat.say('x'.repeat(8001));
    expect(await chat.panel.getByRole('alert').innerText()).toContain('shorter');
    expect([(await chat.field.inputValue()).length, await chat.said('user')]).toEqual([8001, []]);
  });
});

it("is used by keyboard alone, and keeps its keys from the page's shortcuts", async () => {
  const page = await site.load(agentId, {
    before: '<script>keys = []; onkeydown = ({ key }) => keys.push(key)</script>',
  });
  const chat = new Chat(page);
  const focused = () =>
    page.locator('wakil-chat').evaluate(({ shadowRoot }) => {
      const element = shadowRoot!.activeElement;
      return element?.ariaLabel ?? element?.textContent;
    });
  async function after(...keys: string[]) {
    for (const key of keys) await page.keyboard.press(key);
    if (keys.at(-1) === 'Enter') await chat.settled();
    return focused();
  }
  await chat.button('Open chat').waitFor();
  expect(await after('Tab')).toBe('Open chat');
  expect(await after('Enter')).toBe('Message');
  expect(await after('Shift+Tab')).toBe('pay');
  expect(await after('Enter')).toBe('Message');
  expect(await after('Shift+Tab')).toBe('Confirm');
  expect(await after('Enter')).toBe('Message');
  await chat.card('Pay: Done').waitFor();
  expect(await after('/', 'Escape')).toBe('Open chat');
  expect([await chat.panel.count(), await page.evaluate('keys')]).toEqual([0, ['Tab']]);
});

it.each([
  ['en', 'Message', 'Confirm', 'Pay: Done'],
  ['id', 'Pesan', 'Konfirmasi', 'Pay: Selesai'],
  ['ja', 'メッセージ', '確定', 'Pay: 完了'],
])("speaks the agent's language, %s", async (language, field, confirm, receipt) => {
  const chat = await site.chatWith(await site.publish({ ...offering([pay]), language }));
  expect(await chat.field.getAttribute('aria-label')).toBe(field);
  expect(await chat.page.locator('.root').getAttribute('lang')).toBe(language);
  await chat.press('pay', confirm);
  await chat.card(receipt).waitFor();
  await screenshot(chat.page, `widget-${language}`);
});

it("takes the tag's language over the agent's", async () => {
  const chat = await site.chatWith(agentId, { tag: 'data-language="ja-JP"' });
  expect(await chat.field.getAttribute('aria-label')).toBe('メッセージ');
});

describe('colours', () => {
  const text =
    '## Sizes\nSee the **guide** at [our site](https://shop.example/sizes), or use `S-12`.\n\n- Small\n- Large\n  1. Tall\n\n' +
    '| Size | Price |\n|---|--:|\n| S | $12 |\n\n> 全国どこでも送料無料です';
  let rich: string;
  beforeAll(async () => {
    const { actions, flow } = offering([pay]);
    flow.nodes[0] = { ...ECHO.nodes[0], text };
    rich = await site.publish({ actions, flow });
  });

  it.each([
    ['light', '', 'light'],
    ['dark', '', 'dark'],
    ['dark', 'data-theme="light"', 'light'],
    ['light', 'data-theme="dark"', 'dark'],
  ] as const)(
    'for a visitor who prefers %s, with %j, are %s and pass axe',
    async (colorScheme, tag, shown) => {
      const chat = await site.chatWith(rich, { tag }, { colorScheme });
      await chat.press('pay');
      const surface = await chat.panel.evaluate((panel) => getComputedStyle(panel).backgroundColor);
      expect(surface).toBe({ light: 'rgb(255, 255, 255)', dark: 'rgb(23, 24, 29)' }[shown]);
      expect(await chat.log.getByRole('cell').allInnerTexts()).toEqual(['S', '$12']);
      await screenshot(chat.page, `widget-${shown}`);
      expect(await accessibilityFaults(chat.page)).toEqual([]);
    },
  );
});

it('fills a phone, also when the keyboard takes half of it, and nothing sticks out', async () => {
  const chat = await site.chatWith(agentId, {}, { ...PHONE, viewport: { width: 320, height: 640 } });
  expect(await chat.panel.boundingBox()).toEqual({ x: 0, y: 0, width: 320, height: 640 });
  expect(await chat.panel.evaluate((panel) => panel.matches(':modal'))).toBe(true);
  await chat.say('W'.repeat(300));
  expect(await chat.log.evaluate((log) => log.scrollWidth - log.clientWidth)).toBe(0);
  await chat.page.setViewportSize({ width: 320, height: 300 });
  await chat.page.waitForFunction(() => {
    const root = document.querySelector('wakil-chat')!.shadowRoot!;
    const ends = ['.choices', 'textarea'].map(
      (part) => root.querySelector(part)!.getBoundingClientRect().bottom,
    );
    return ends.every((end) => end > 0 && end <= 300);
  });
  await chat.panel.getByRole('button', { name: 'Close chat' })[isFirefox ? 'click' : 'tap']();
  await chat.button('Open chat').waitFor();
});

it('stays on the screen of a phone whose page is wider, and keeps the columns of a Japanese table', async () => {
  const row = (cell: string) => `|${`${cell}|`.repeat(5)}\n`;
  const text = row('お届け予定日') + row('---') + row('全国送料無料<br>Q&amp;A');
  const flow = { ...ECHO, nodes: [{ ...ECHO.nodes[0], text }, ...ECHO.nodes.slice(1)] };
  const before = `<meta name="viewport" content="width=device-width, initial-scale=1"><div style="width: 900px; height: 2000px"></div>`;
  const phone = { ...PHONE, viewport: { width: 320, height: 640 } };
  const chat = new Chat(await site.load(await site.publish({ flow }), { before }, phone));
  const isOnScreen = (button: Element) => {
    const { right, bottom } = button.getBoundingClientRect();
    return right <= 320 && bottom <= 640;
  };
  expect(await chat.button('Open chat').evaluate(isOnScreen)).toBe(true);
  await chat.open();
  await screenshot(chat.page, 'widget-wide-page');
  expect(await chat.button('Send').evaluate(isOnScreen)).toBe(true);
  const cell = chat.log.getByRole('cell').first();
  expect(await cell.innerText()).toBe('全国送料無料\nQ&A');
  expect((await cell.boundingBox())!.height).toBeLessThan(60);
});

it('shows a long list of items from its top, with each price on one line', async () => {
  const products = Array.from({ length: 10 }, (_, n) => ({
    name: `Ketel listrik ${n}`,
    price: 1450000,
    image: `${site.api.origin}/no-picture`,
  }));
  const choicesFrom = {
    list: 'list.result',
    label: '{{ item.name }}',
    price: "{{ item.price | money: 'IDR' }}",
    image: '{{ item.image }}',
    button: 'Tambah ke keranjang',
  };
  const nodes = [
    { id: 'list', type: 'action', action: 'list', next: 'which' },
    { id: 'which', type: 'question', text: 'Yang mana?', choicesFrom, next: 'taken' },
    { id: 'taken', type: 'end', text: 'Took {{ which.item.name }}' },
  ];
  const actions = [
    { id: 'list', type: 'http', name: 'List', request: { url: site.api.on('/products', () => products) } },
  ];
  const id = await site.publish({ actions, imageHosts: ['127.0.0.1'], flow: { start: 'list', nodes } });
  const chat = await site.chatWith(id, {}, { ...PHONE, viewport: { width: 320, height: 640 } });
  const first = chat.log.locator('.item').first();
  await first.locator('img').waitFor({ state: 'attached' });
  await first.locator('img').waitFor({ state: 'hidden' });
  await screenshot(chat.page, 'widget-items');
  expect((await chat.log.getByText('Yang mana?').boundingBox())!.y).toBeGreaterThan(
    (await chat.log.boundingBox())!.y,
  );
  expect((await first.locator('div').boundingBox())!.height).toBeLessThan(50);
  await chat.press('Tambah ke keranjang: Ketel listrik 1');
  await chat.lastAnswerIs('Took Ketel listrik 1');
});
