import { DEMO_USERS } from '@wakil/demo';
import { Client, useModels } from '@wakil/e2e';
import { accessibilityFaults } from '../accessibility';
import { DESKTOP, PHONE, screenshot, useBrowser } from '../browser';
import { Chat } from '../chat';
import { Studio } from '../studio/studio';
import { startDemo, startDemoOnKafka } from './start-demo';

jest.setTimeout(180_000);
const browser = useBrowser();
const model = useModels()();
const DEVICES = { desktop: DESKTOP, phone: PHONE };
const rowsOf = async (chat: Chat, title: string) =>
  (await chat.card(title).locator('dt, dd').allInnerTexts()).map((text) => text.replace(/\s/g, ' '));

async function visit(demo, site: 'shop' | 'japanese' | 'bank', device: keyof typeof DEVICES = 'desktop') {
  const page = await browser.newPage(DEVICES[device]);
  const faults: string[] = [];
  const origins = [demo.wakil, new URL(demo[site]).origin];
  page.on('console', (message) => /Content.Security/i.test(message.text()) && faults.push(message.text()));
  page.on(
    'request',
    (request) => origins.includes(new URL(request.url()).origin) || faults.push(request.url()),
  );
  await page.goto(demo[site]);
  await page.locator('.launcher').waitFor();
  await page.locator('.faq article').first().waitFor();
  await screenshot(page, `demo/${site}-${device}-page`);
  async function look(name: string) {
    await screenshot(page, `demo/${site}-${device}-${name}`);
    expect([...faults, ...(await accessibilityFaults(page))]).toEqual([]);
  }
  await page.locator('[data-chat]').click();
  return { page, look, chat: await new Chat(page).settled() };
}

/** A small refund goes through at once, a rule refuses an old order, and a large refund waits for an operator. */
async function refundOrders(demo, device: keyof typeof DEVICES, user: 0 | 1) {
  const { chat, look } = await visit(demo, 'shop', device);
  const { username, password } = DEMO_USERS[user];
  const order = (place: number) => `A${user + 1}00${place}`;
  await chat.press('Get a refund');
  await chat.logIn(username, password);
  await chat.shows('Which order would you like refunded');
  await look('orders');
  await chat.press(`${order(2)} · Camp lantern · $37.00`);
  expect((await rowsOf(chat, 'Refund this order?')).join(' | ')).toBe(
    `Order | ${order(2)}, Camp lantern | You paid | $37.00 | Less shipping | $5.00 | You get back | $32.00`,
  );
  await look('quote');
  await chat.press('Refund it');
  await chat.lastAnswerIs('$32.00 is on its way back to your card.');
  await chat.press('Get a refund', `${order(5)} · Rain jacket · $120.00`);
  await chat.shows('refunds end after 30 days');

  await chat.press('Get a refund', `${order(4)} · Two-person tent · $219.00`, 'Refund it');
  await chat.shows('needs approval from our staff');
  await look('waiting');
  const account = { name: 'Olga', email: `${device}@example.com`, password: 'correct horse battery' };
  await new Client(process.env.E2E_ADMIN_KEY, demo.wakil).ok('POST', '/v1/staff', {
    ...account,
    role: 'operator',
  });
  const studio = Studio.on(await browser.newPage(DEVICES[device]));
  await studio.page.goto(`${demo.wakil}/studio/inbox/approvals`);
  await studio.fill({ Email: account.email, Password: account.password });
  await studio.press('Sign in');
  await studio.shows(`${order(4)}, Two-person tent`);
  await screenshot(studio.page, `demo/studio-${device}-approval`);
  await studio.press('Approve');
  await studio.dialog.press('Approve');
  await chat.shows(`"Refund (${order(4)}, Two-person tent, $219.00)" has gone through.`);
  expect(await chat.card('Refund: Done').count()).toBe(2);
  await look('settled');
  await chat.say(`Where is my order ${order(4)}?`);
  await chat.lastAnswerIs(`Order ${order(4)} is refunded.`);
}

describe('the demo with no model', () => {
  let demo;
  beforeAll(async () => (demo = await startDemo()));
  afterAll(() => demo?.stop());

  it('refunds orders, a large one after an approval in the studio', () => refundOrders(demo, 'phone', 0));

  it('answers from knowledge, shows products, and fills the cart only after a yes', async () => {
    const { page, chat, look } = await visit(demo, 'shop');
    await chat.say('Is return shipping free?');
    await chat.shows('prepaid label');
    const link = await chat.log.getByRole('link', { name: 'Is return shipping free?' }).getAttribute('href');
    expect(await page.locator(new URL(link!).hash).textContent()).toContain('prepaid label');

    await chat.say('3 camp lanterns');
    const picture = chat.log.locator('img[src$="/pictures/3.svg"]');
    await picture.evaluate((image: any) => image.decode());
    await chat.shows('$32.00');
    await look('products');
    await chat.log.getByRole('button', { name: /Add to cart/ }).click();
    await chat.card('Add to your cart?').waitFor();
    expect(await rowsOf(chat, 'Add to your cart?')).toEqual(['Product', 'Camp lantern', 'Quantity', '3']);
    expect(await page.locator('#cart').textContent()).toBe('Cart 0');
    await chat.press('Add it');
    await chat.lastAnswerIs('Your cart now comes to $96.00.');
    expect(await page.locator('#cart').textContent()).toBe('Cart 3 · $96.00');
  });

  it('sells in Japanese and in yen', async () => {
    const { page, chat, look } = await visit(demo, 'japanese', 'phone');
    await chat.press('テントとハンモック');
    await chat.shows('￥32,000');
    await look('products');
    await chat.say('ハンモック');
    await chat.say('２個');
    await chat.press('追加する');
    await chat.lastAnswerIs('カートの合計は ￥14,400 です。');
    expect(await page.locator('#cart').textContent()).toBe('カート 2 · ￥14,400');
  });

  it('sends money in Indonesian, up to the daily limit, and logs out', async () => {
    const { chat, look } = await visit(demo, 'bank');
    await chat.say('kirim 50rb ke Budi');
    await chat.log.getByLabel('Nama pengguna').fill(DEMO_USERS[0].username);
    await chat.log.getByLabel('Kata sandi').fill(DEMO_USERS[0].password);
    await chat.log.getByLabel('Kata sandi').press('Enter');
    await chat.card('Kirim uang ini?').waitFor();
    expect((await rowsOf(chat, 'Kirim uang ini?')).join(' | ')).toBe(
      'Penerima | Budi | Rekening | 1000002 | Jumlah | Rp 50.000',
    );
    await look('confirm');
    await chat.press('Kirim uang');
    await chat.shows(/Rp\s2\.450\.000/);
    await chat.say('kirim Rp 960.000 ke Budi');
    await chat.shows('melebihi limit harian');
    await chat.say('keluar');
    expect(await chat.log.innerText()).not.toContain('Rp');
  });
});

describe('the demo on Kafka', () => {
  let demo;
  beforeAll(async () => (demo = await startDemoOnKafka()));
  afterAll(() => demo?.stop());

  it('refunds orders, a large one after an approval in the studio', () => refundOrders(demo, 'desktop', 1));
});

describe('the demo with a model', () => {
  let demo;
  beforeAll(
    async () => (demo = await startDemo({ WAKIL_MODEL_URL: model.setting.url, WAKIL_MODEL: 'scripted' })),
  );
  afterAll(() => demo?.stop());

  it('gives the assistant what fits no route', async () => {
    const { page, chat } = await visit(demo, 'shop');
    model.will(
      { text: '0' },
      { calls: [['search_shop', { query: 'hammock' }]] },
      { calls: [['add_to_cart', { product: 'Hammock', quantity: 2 }]] },
      { text: 'Two hammocks are in your cart.' },
    );
    await chat.say('We would both like a nap between the trees');
    await chat.press('Add it');
    await chat.lastAnswerIs('Two hammocks are in your cart.');
    expect(await page.locator('#cart').textContent()).toBe('Cart 2 · $98.00');
  });
});
