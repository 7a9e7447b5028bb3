import { publish } from '@wakil/e2e';
import { Chat } from '../chat';
import { ECHO, useSite } from './site';

const site = useSite();
let echo: string;
beforeAll(async () => (echo = await site.publish({ flow: ECHO })));

it('loads one file, and opens no session until the chat is opened', async () => {
  const page = await site.browser.newPage();
  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await page.goto(site.pageFor(echo));
  await page.locator('.launcher').waitFor();
  expect(asked.slice(1)).toEqual(['/widget.js', `/v1/sessions/embeds/${echo}`]);
  await (await new Chat(page).open()).say('**hi**');
  expect(asked.slice(1).filter((path) => !path.startsWith('/v1/'))).toEqual(['/widget.js']);
});

it.each([
  ['is not embedded', { embed: { published: false } }],
  ['is embedded elsewhere', { allowedOrigins: ['https://other.example'] }],
])('shows nothing for an agent that %s, and tells the developer why', async (_, change) => {
  const page = await site.browser.newPage();
  const warning = page.waitForEvent('console', (message) => message.type() === 'warning');
  await page.goto(site.pageFor(await publish({ ...site.embedded, flow: ECHO, ...change })));
  expect((await warning).text()).toContain(`${site.api.origin} in its allowedOrigins`);
  expect(await page.locator('wakil-chat').count()).toBe(0);
});

it('is styled under a strict CSP, and neither takes from a page with a class "dark" nor changes it', async () => {
  const wakil = process.env.E2E_URL;
  const css = site.api.on('/site.css', (_, response) =>
    response
      .writeHead(200, { 'content-type': 'text/css' })
      .end('html { font-size: 5px } .dark, .bubble { color: red } * { letter-spacing: 9px !important }'),
  );
  const policy = `default-src 'none'; style-src 'self'; script-src ${wakil}; connect-src ${wakil}; require-trusted-types-for 'script'`;
  const page = await site.browser.newPage();
  const refusals: string[] = [];
  page.on('console', (message) => /Security|Trusted/i.test(message.text()) && refusals.push(message.text()));
  const before = `<link rel="stylesheet" href="${css}"><body class="dark"><p class="bubble card">Ours</p><button>Ours</button>`;
  const looks = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('body, main, main *')].map((element) => {
        const style = getComputedStyle(element);
        return [
          element.cloneNode().outerHTML,
          ...[...style].map((name) => style.getPropertyValue(name)),
        ].join();
      }),
    );
  await page.goto(site.pageFor(echo, { before, wakil: `${site.api.origin}/none` }));
  const without = await looks();
  await page.goto(site.pageFor(echo, { before, headers: { 'content-security-policy': policy } }));
  const chat = await new Chat(page).open();
  await chat.say('one\ntwo');

  const bubble = await chat.log
    .locator('.bubble')
    .first()
    .evaluate((element) => {
      const { color, backgroundColor, fontSize, letterSpacing } = getComputedStyle(element);
      return [color, backgroundColor, fontSize, letterSpacing];
    });
  expect(bubble).toEqual(['rgb(22, 24, 31)', 'rgb(242, 243, 246)', '15px', 'normal']);
  expect(await looks()).toEqual(without);
  expect(refusals).toEqual([]);
});

it.each(['body', 'documentElement'])(
  'is still one working widget after a router replaces the %s',
  async (part) => {
    const chat = await site.chatWith(echo);
    await chat.say('before');
    await chat.page.evaluate(async (part) => {
      const tag = document.querySelector('script')!;
      const page = document.implementation.createHTMLDocument();
      document[part].replaceWith(page[part]);
      const again = Object.assign(document.createElement('script'), { src: tag.src });
      again.dataset.agent = tag.dataset.agent;
      await new Promise((onload) => document.body.append(Object.assign(again, { onload })));
    }, part);
    await chat.say('after');
    expect(await chat.page.locator('wakil-chat').count()).toBe(1);
    expect(await chat.said('assistant')).toEqual(['Hello.', 'Heard before', 'Heard after']);
    expect((await chat.panel.boundingBox())!.width).toBe(400);
  },
);

it('is opened and closed by the page, and stays as it was over a reload', async () => {
  const page = await site.load(echo, {
    before: '<script>WakilAgentQueue = [(agent) => agent.open()]</script>',
  });
  const chat = await new Chat(page).settled();
  await chat.say('one');
  await page.goto(site.pageFor(echo));
  await chat.shows('Heard one');
  await page.evaluate('WakilAgent.close()');
  expect(await chat.panel.count()).toBe(0);
  await page.reload();
  await chat.button('Open chat').waitFor();
  await page.evaluate('WakilAgent.open()');
  await chat.shows('Heard one');
  await chat.press('New conversation');
  expect(await chat.said('assistant')).toEqual(['Hello.']);
});

it('shows in each tab what was said in the other', async () => {
  const first = await site.chatWith(echo);
  const second = await first.inNewTab();
  await second.say('two');
  await first.shows('Heard two');
  await first.say('one');
  await second.shows('Heard one');
  expect(await second.said('assistant')).toEqual(['Hello.', 'Heard two', 'Heard one']);
});

it('works where the visitor has blocked storage', async () => {
  const before = `<script>for (const area of ['localStorage', 'sessionStorage'])
    Object.defineProperty(window, area, { get() { throw new DOMException('No', 'SecurityError'); } })</script>`;
  const chat = await site.chatWith(echo, { before });
  await chat.say('one');
  expect(await chat.said('assistant')).toEqual(['Hello.', 'Heard one']);
});

it('shows once Wakil is back, on a page that loaded while it was down', async () => {
  const chat = new Chat(await site.browser.newPage());
  const restore = await chat.cutOff();
  const warning = chat.page.waitForEvent('console', (message) => message.text().includes('chat is hidden'));
  await chat.page.goto(site.pageFor(echo));
  await warning;
  restore();
  await chat.open();
  await chat.shows('Hello.');
});

it('says when it is offline, and sends the message once on a retry', async () => {
  const chat = await site.chatWith(echo);
  await chat.page.context().setOffline(true);
  await chat.say('one');
  expect(await chat.panel.getByRole('alert').innerText()).toContain('could not be reached');
  await chat.page.context().setOffline(false);
  await chat.press('Try again');
  expect([await chat.said('user'), await chat.said('assistant')]).toEqual([['one'], ['Hello.', 'Heard one']]);
});
