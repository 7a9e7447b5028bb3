import type { Locator } from 'playwright-core';

/** The folder in which the manual's pictures are renewed. Without it, none are taken. */
export const PICTURES = process.env.WAKIL_PICTURES;

/** The studio's heading stays at the top of the window, over whatever is scrolled under it. */
const BELOW_HEADING = 86;
const MOST_BYTES = 80_000;

export type Parts = [Locator, ...Locator[]];

async function boxAround(parts: Parts, margin: number) {
  const elements = (await Promise.all(parts.map((part) => part.all()))).flat();
  const boxes = (await Promise.all(elements.map((one) => one.boundingBox()))).flatMap((box) => box ?? []);
  const x = Math.min(...boxes.map((box) => box.x)) - margin;
  const y = Math.min(...boxes.map((box) => box.y)) - margin;
  const width = Math.max(...boxes.map((box) => box.x + box.width)) + margin - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) + margin - y;
  return { x, y, width, height };
}

/** Saves the part of the page that holds all of `parts`. */
export async function takePicture(name: string, parts: Parts, margin = 10): Promise<void> {
  if (!PICTURES) return;
  const page = parts[0].page();
  // A notice in the corner, or the tip of the control under the pointer, would cover the picture.
  await page.locator('.mantine-Notification-root').last().waitFor({ state: 'detached' });
  await page.mouse.move(0, 0);
  const { y } = await boxAround([parts[0]], 0);
  await page.evaluate(`scrollBy(0, ${y - BELOW_HEADING})`);
  const path = `${PICTURES}/${name}.png`;
  const picture = await page.screenshot({
    path,
    clip: await boxAround(parts, margin),
    animations: 'disabled',
  });
  expect(picture.length).toBeLessThan(MOST_BYTES);
}
