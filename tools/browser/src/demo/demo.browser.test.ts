import { DEMO_USERS } from '@wakil/demo';
import { useModels } from '@wakil/e2e';
import { accessibilityFaults } from '../accessibility';
import { DESKTOP, PHONE, screenshot, useBrowser } from '../browser';
import { Chat } from '../chat';
import { startDemo } from './start-demo';

const browser = useBrowser();
const model = useModels()();
let demo, assisted;
// Two run at once, each on its own port.
beforeAll(async () => {
  [demo, assisted] = await Promise.all([
    startDemo(),
    startDemo({ WAKIL_MODEL_URL: model.setting.url, WAKIL_MODEL: 'scripted' }),
  ]);
}, 180_000);
afterAll(() => Promise.all([demo?.stop(), assisted?.stop()]));

// The two customers pay each other, so the second starts with what the first has sent.
describe.each([
  { device: 'desktop', options: DESKTOP, user: 0, before: '2,500,000', after: '2,250,000' },
  { device: 'phone', options: PHONE, user: 1, before: '5,250,000', after: '5,000,000' },
])('the demo with no model, on a $device', ({ device, options, user, before, after }) => {
  async function visit(site: 'shop' | 'bank') {
    const page = await browser.newPage(options);
    const errors: string[] = [];
    page.on('console', (message) => /Content.Security/i.test(message.text()) && errors.push(message.text()));
    await page.goto(demo[site]);
    await page.locator('.launcher').waitFor();
    await page.locator('#faq-1').waitFor();
    const look = async (name: string) => {
      await screenshot(page, `${site}-${device}-${name}`);
      expect([...errors, ...(await accessibilityFaults(page))]).toEqual([]);
    };
    expect(new URL(page.url()).origin).not.toBe(demo.wakil);
    await look('page');
    await page.getByRole('button', { name: 'Ask the assistant' }).click();
    return { page, look, chat: await new Chat(page).settled() };
  }

  it('looks up an order, answers from knowledge, and fills the cart only after a yes', async () => {
    const { page, chat, look } = await visit('shop');
    await chat.say('Where is my order?');
    await chat.say('A1001');
    await chat.shows('Order A1001 is shipped.');
    expect(await chat.references()).toEqual(['Track an order']);
    await look('order');

    await chat.say('How do I return something?');
    await chat.shows('Returns are free within 30 days');
    const link = await chat.log.getByRole('link', { name: 'How do I return an item?' }).getAttribute('href');
    expect(await page.locator(new URL(link!).hash).textContent()).toContain('Returns are free');
    await chat.say('Do you sell pianos?');
    await chat.shows('I found nothing about that.');
    await look('answers');

    const cart = () => page.locator('#cart').textContent();
    await chat.press('Add to my cart');
    await chat.say('a lantern');
    expect(await chat.card('Add to your cart?').locator('dd').allInnerTexts()).toEqual(['Camp lantern', '1']);
    expect(await cart()).toBe('Cart 0');
    await look('confirm');
    await chat.press('Add it');
    await chat.card('Add to cart: Done').waitFor();
    await chat.lastAnswerIs('Your cart now comes to $32.');
    await look('added');
    await chat.press('Add to my cart', 'Rain jacket', 'Not now');
    await chat.card('Add to cart: Cancelled').waitFor();
    expect(await cart()).toBe('Cart 1 · $32');
  });

  it('asks for a login, tells the balance, sends money only after a yes, and logs out', async () => {
    const { chat, look } = await visit('bank');
    const { username, password, name } = DEMO_USERS[user];
    const payee = DEMO_USERS[1 - user].account;
    await chat.say('What is my balance?');
    await chat.logIn(username, 'wrong');
    await chat.shows('Those details were not accepted.');
    await look('login');
    await chat.logIn(username, password);
    await chat.lastAnswerIs(`${name}, your balance is Rp ${before}.`);
    await look('balance');

    await chat.press('Send money', payee, '250000');
    expect(await chat.card('Send this money?').locator('dd').allInnerTexts()).toEqual([payee, '250000']);
    await look('confirm');
    await chat.log.getByRole('button', { name: 'Send', exact: true }).click();
    await chat.card('Transfer: Done').waitFor();
    await chat.settled();
    await look('receipt');
    await chat.press('Send money', payee, '50000', 'Cancel');
    await chat.card('Transfer: Cancelled').waitFor();
    await chat.press('My balance');
    await chat.lastAnswerIs(`${name}, your balance is Rp ${after}.`);

    await chat.say('Log out');
    await chat.lastAnswerIs('You are logged out.');
    expect(await chat.log.innerText()).not.toContain('Rp');
    await chat.press('My balance');
    await chat.log.getByLabel('Password').waitFor();
  });
});

it('has an answer for each of its other choices', async () => {
  const page = await browser.newPage();
  await page.goto(demo.shop);
  const chat = await new Chat(page).open();
  await chat.press('Return an order', 'A1002', 'It arrived damaged', 'Return it');
  await chat.lastAnswerIs('Your return number is R1.');
  await chat.press('What does shipping cost?');
  await chat.shows('Shipping is $5');
  await page.goto(demo.bank);
  await (await chat.open()).press('I lost my card');
  await chat.shows('Block the card in the app.');
});

describe('the demo with a model', () => {
  async function visit(site: 'shop' | 'bank') {
    const page = await browser.newPage();
    await page.goto(assisted[site]);
    return new Chat(page).open();
  }

  it('lets the assistant find a product and put it in the cart', async () => {
    const chat = await visit('shop');
    model.will(
      { calls: [['search_shop', { query: 'hammock' }]] },
      { calls: [['add_to_cart', { product: 'Hammock', quantity: 2 }]] },
      { text: 'Two hammocks are in your cart.' },
    );
    await chat.say('Two hammocks, please');
    await chat.press('Add it');
    await chat.lastAnswerIs('Two hammocks are in your cart.');
    expect(await chat.references()).toEqual(['Hammock', 'Add to cart']);
    expect(await chat.page.locator('#cart').textContent()).toBe('Cart 2 · $98');
  });

  it('lets the assistant ask for a login and go on', async () => {
    const chat = await visit('bank');
    model.will({ calls: [['balance', {}]] }, { text: 'You have plenty.' });
    await chat.say('How much do I have?');
    await chat.logIn(DEMO_USERS[0].username, DEMO_USERS[0].password);
    await chat.lastAnswerIs('You have plenty.');
    expect(model.results().at(-1)).toContain('Rp 2,500,000');
  });
});
