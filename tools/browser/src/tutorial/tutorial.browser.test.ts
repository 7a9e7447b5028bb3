// Follows the README and the tutorial against the demo, in Japanese.
// `WAKIL_PICTURES=docs/images npm run test:browser -- tutorial` follows them in every language, and renews their pictures.
import { commandsIn, readPage } from '@wakil/e2e';
import { CATALOGUES, type Language, LANGUAGES } from '@wakil/phrases';
import { useBrowser } from '../browser';
import { Chat } from '../chat';
import { type Demo, startDemo } from '../demo/start-demo';
import { Studio } from '../studio/studio';
import * as building from './action-steps';
import * as chatting from './chat-steps';
import { runBlocks } from './commands';
import { englishOn } from './english';
import { PICTURES, takePicture } from './pictures';
import { readerOf } from './reader';
import { TYPED } from './words';

jest.setTimeout(300_000);
const browser = useBrowser();
const FOLLOWED: Language[] = PICTURES ? LANGUAGES : ['ja'];

/** The errand in each README's picture. */
const ERRANDS = {
  en: { site: 'shop', press: ['Get a refund', 'A1002 · Camp lantern · $37.00'], card: 'Refund this order?' },
  ja: {
    site: 'japanese',
    press: ['返金を申し込む', 'A1002 · キャンプランタン · ￥5,200'],
    card: 'このご注文を返金しますか？',
  },
  id: { site: 'bank', say: 'kirim 50rb ke Budi', card: 'Kirim uang ini?' },
};

it('finds English in texts, labels, titles, placeholders and the widget, and not in code or typed values', async () => {
  const page = await browser.newPage();
  await page.setContent(`<title>Wakil の画面</title>
    <p>保存できません: is not allowed</p><code>npm run serve</code><p hidden>not on screen</p>
    <button aria-label="Close this dialog" title="Press to close">API key</button>
    <input placeholder="Type a name" value="what I typed">
    <div><template shadowrootmode="open">Write a message</template></div>`);
  expect(await englishOn(page)).toEqual([
    'is not allowed',
    'Close this dialog',
    'Press to close',
    'Type a name',
    'Write a message',
  ]);
});

it.each(LANGUAGES)('types what the tutorial in %s says to type', (language) => {
  const { site, api, ...words } = TYPED[language];
  const addresses = [
    `${site}?agent=my-shop`,
    `${api}/faq`,
    `${api}/tracking/{{args.order_id}}`,
    `${api}/login`,
    `${api}/refunds`,
  ];
  const typed = [...Object.values(words), ...addresses.map((path) => `http://127.0.0.1:3100${path}`)];
  const page = readPage('docs/tutorial', language);
  expect(typed.filter((text) => !page.includes(`\`${text}\``))).toEqual([]);
});

describe.each(FOLLOWED)('a reader in %s', (language) => {
  let demo: Demo;
  // The pictures show the addresses that the pages name.
  beforeAll(async () => (demo = await startDemo(PICTURES ? { WAKIL_PORT: '3000' } : {})));
  afterAll(() => demo?.stop());

  it("comes to the card in the README's picture", async () => {
    const { site, press: [first, ...more] = [], say, card }: any = ERRANDS[language];
    const { widget } = CATALOGUES[language];
    const page = await browser.newPage({ locale: language, viewport: { width: 1280, height: 692 } });
    await page.goto(demo[site]);
    const chat = await new Chat(page).open();
    await (say ? chat.say(say) : chat.press(first));
    await chat.logIn('demo1', 'demo1-password', widget);
    await chat.press(...more);
    await chat.card(card).waitFor();
    await chat.settled();
    await takePicture(`chat.${language}`, [chat.panel], 0);
  });

  it('builds, publishes and uses an agent of their own, and then runs it from a terminal', async () => {
    const page = await browser.newPage({ locale: language, viewport: { width: 1280, height: 1100 } });
    const reader = readerOf(language, Studio.on(page), demo);
    await building.createAccount(reader);
    await building.addSource(reader);
    await building.storeKey(reader);
    await building.createAgent(reader);
    await building.addTracking(reader);
    await building.addLogin(reader);
    await building.addRefund(reader);
    await building.addRule(reader);
    await chatting.drawFlow(reader);
    await chatting.preview(reader);
    await chatting.publish(reader);
    await chatting.chatAsVisitor(reader);
    await chatting.readLog(reader);
    const key = await chatting.createKey(reader);
    expect(Studio.faults).toEqual([]);

    const [start, ...blocks] = commandsIn(readPage('docs/tutorial', language));
    expect(start).toBe('npm start');
    const [, file, byCommand, byCurl] = await runBlocks(blocks, demo.wakil, key);
    expect(file).toContain(reader.typed.refusal);
    expect(file).toContain('{{secrets.SHOP_KEY}}');
    expect(file).not.toContain(demo.shopKey);
    const refunded = { id: 'A1002', status: language === 'ja' ? '返金済み' : 'refunded' };
    expect(byCommand).toContain(refunded.status);
    expect(JSON.parse(byCurl)).toMatchObject({ status: 'completed', result: refunded });
  });

  it("runs the README's commands", async () => {
    const [start, ...blocks] = commandsIn(readPage('README', language));
    expect(start).toBe('npm start\nnpm test');
    const [files, run] = await runBlocks(blocks, demo.wakil, process.env.E2E_ADMIN_KEY!);
    expect(files).toContain('my-agents/agents/shop.yaml: created');
    expect(JSON.parse(run)).toMatchObject({ status: 'completed', result: { status: 'on its way' } });
  });
});
