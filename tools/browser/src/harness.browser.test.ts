import { accessibilityFaults } from './accessibility';
import { useBrowser } from './browser';

const browser = useBrowser();

it('finds an accessibility fault, also in a shadow root', async () => {
  const page = await browser.newPage();
  await page.setContent('<div><template shadowrootmode="open"><button></button></template></div>');
  expect(await accessibilityFaults(page)).toContainEqual(expect.stringMatching(/^button-name/));
});
