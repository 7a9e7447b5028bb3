import type { Locator, Page } from 'playwright-core';
import { accessibilityFaults } from '../accessibility';
import { screenshot } from '../browser';

/** The studio, as a builder uses it: by the names on screen. */
export class Studio {
  /** What axe and the browser's CSP have complained of. */
  static readonly faults: string[] = [];

  constructor(
    readonly page: Page,
    private readonly scope: Page | Locator = page,
  ) {}

  static on(page: Page): Studio {
    page.on('console', (line) => {
      if (line.text().includes('Content Security Policy')) Studio.faults.push(line.text());
    });
    return new Studio(page);
  }

  get dialog(): Studio {
    return new Studio(this.page, this.page.getByRole('dialog').last());
  }

  section = (name: string) => new Studio(this.page, this.scope.getByRole('region', { name, exact: true }));
  button = (name: string | RegExp) => this.scope.getByRole('button', { name, exact: true });
  /** A required field's label ends in a star. */
  field = (label: string) =>
    this.scope
      .getByLabel(new RegExp(`^${label}( \\*)?$`))
      .and(this.page.locator('input, textarea'))
      .last();
  shows = (text: string | RegExp) => this.scope.getByText(text).filter({ visible: true }).first().waitFor();
  option = (name: string | RegExp) => this.page.getByRole('option', { name, exact: true }).click();
  tab = (name: string) => this.scope.getByRole('tab', { name }).click();
  toggle = (label: string) => this.field(label).locator('..').click();
  /** Clicks a value in a reply's tree. */
  pick = (path: string) => this.scope.getByTitle(path, { exact: true }).click();

  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.button(name).last().click();
  }

  /** Follows links. A tab's name may be followed by its count of faults. */
  async go(...names: string[]): Promise<void> {
    for (const name of names)
      await this.scope
        .getByRole('link', { name: new RegExp(`^${name}( \\d+)?$`) })
        .first()
        .click();
  }

  async fill(values: Record<string, string>): Promise<void> {
    for (const [label, value] of Object.entries(values)) await this.field(label).fill(value);
  }

  async choose(label: string, option: string): Promise<void> {
    await this.field(label).focus();
    await this.page.keyboard.press('ArrowDown');
    await this.option(option);
    await this.field(label).blur();
  }

  /** The fault that is shown beside a field. */
  async faultOf(label: string): Promise<string> {
    const field = this.field(label).and(this.page.locator('[aria-invalid=true], [data-invalid]'));
    const id = (await field.getAttribute('aria-describedby'))!
      .split(' ')
      .find((one) => one.endsWith('-error'));
    return this.page.locator(`[id="${id}"]`).innerText();
  }

  /** Runs axe on the screen once it shows `text`, and keeps a picture of it. */
  async inspect(name: string, text: string | RegExp): Promise<void> {
    await this.shows(text);
    await this.page.getByRole('status', { name: 'Loading' }).first().waitFor({ state: 'detached' });
    await screenshot(this.page, `studio/${name}`);
    Studio.faults.push(...(await accessibilityFaults(this.page)).map((fault) => `${name}: ${fault}`));
  }
}
