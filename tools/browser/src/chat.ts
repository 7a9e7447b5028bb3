import { eventually } from '@wakil/e2e';
import type { Locator, Page } from 'playwright-core';

/** The widget on a page, as a visitor uses it. */
export class Chat {
  readonly panel: Locator;
  readonly log: Locator;
  readonly field: Locator;

  constructor(readonly page: Page) {
    this.panel = page.getByRole('dialog');
    this.log = this.panel.getByRole('log');
    this.field = this.panel.locator('textarea');
  }

  button = (name: string) => this.page.locator('wakil-chat').getByRole('button', { name, exact: true });
  card = (name: string) => this.log.getByRole('group', { name, exact: true });
  /** Waits until the conversation shows this text. */
  shows = (text: string | RegExp) => this.log.getByText(text).last().waitFor();
  said = (by: 'user' | 'assistant') => this.log.locator(`.bubble.${by} > div`).allInnerTexts();
  /** What stands under the visitor's messages. */
  deliveries = () => this.log.locator('.delivery > span').allInnerTexts();
  stored = () => this.page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  references = () => this.log.locator('.references').last().getByRole('listitem').allInnerTexts();

  /** Waits until there is something to read, and no turn is under way. */
  async settled(): Promise<this> {
    await this.panel.locator('[aria-busy=false] .messages > *').first().waitFor();
    return this;
  }

  async open(): Promise<this> {
    await this.page.locator('.launcher').click();
    return this.settled();
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) {
      await this.button(name).click();
      await this.settled();
    }
  }

  /** Sends a message, and does not wait for the answer. */
  async type(text: string): Promise<void> {
    await this.field.fill(text);
    await this.field.press('Enter');
  }

  async say(text: string): Promise<void> {
    await this.type(text);
    await this.settled();
  }

  async logIn(
    username: string,
    password: string,
    labels = { username: 'Username', password: 'Password' },
  ): Promise<void> {
    await this.log.getByLabel(labels.username).fill(username);
    await this.log.getByLabel(labels.password).fill(password);
    await this.log.getByLabel(labels.password).press('Enter');
  }

  /** Keeps each turn's request from leaving, until the function that it gives is called. */
  async holdTurns(): Promise<() => void> {
    let release = () => {};
    const held = new Promise<void>((resolve) => (release = resolve));
    await this.page.route('**/v1/conversations/*', (route) => held.then(() => route.continue()));
    return release;
  }

  /** Makes every request to Wakil's API fail in all tabs, until the function that it gives is called. */
  async cutOff(): Promise<() => void> {
    let isDown = true;
    await this.page.context().route('**/v1/**', (route) => (isDown ? route.abort() : route.continue()));
    return () => (isDown = false);
  }

  /** Records the page's requests, and gives the addresses of those whose body holds a text. Firefox's driver shows no bodies. */
  async recordRequests(): Promise<(text: string) => Promise<string[]>> {
    await this.page.evaluate(`window.sent = []; {
      const { fetch } = window;
      window.fetch = (url, options) => (sent.push([url, options.body ?? '']), fetch(url, options));
    }`);
    return async (text) =>
      (await this.page.evaluate<string[][]>('sent')).flatMap(([url, body]) =>
        body.includes(text) ? url : [],
      );
  }

  lastAnswerIs = (text: string) =>
    eventually(async () => expect((await this.said('assistant')).at(-1)).toBe(text));

  /** Another tab of the same browser, on the same page. */
  async inNewTab(): Promise<Chat> {
    const tab = await this.page.context().newPage();
    await tab.goto(this.page.url());
    return new Chat(tab).open();
  }
}
