import { readExamples } from '@wakil/demo';
import { CATALOGUES, type Language } from '@wakil/phrases';
import type { Page } from 'playwright-core';
import type { Demo } from '../demo/start-demo';
import type { Studio } from '../studio/studio';
import { englishOn } from './english';
import { type Parts, takePicture } from './pictures';
import { TYPED } from './words';

/** The demo's own sources are listed beside the reader's, each in its language. They are data, as the reader's are. */
const DEMO_DATA = Object.values(readExamples('knowledge', 'http://shop.example')).flatMap(
  ({ name, description }) => [name, description],
);

/** Somebody who follows the tutorial in their language, against the demo. */
export function readerOf(language: Language, studio: Studio, demo: Demo) {
  const typed = TYPED[language];
  const site = new URL(demo.shop).origin;
  return {
    language,
    studio,
    demo,
    typed,
    site,
    api: site + typed.api,
    phrases: CATALOGUES[language].studio,
    /** Waits for the text. In Japanese, the page must then hold no English sentence. */
    async sees(text: string | RegExp, page: Page = studio.page): Promise<void> {
      await page.getByText(text).filter({ visible: true }).first().waitFor();
      if (language !== 'ja') return;
      expect((await englishOn(page)).filter((run) => !DEMO_DATA.includes(run))).toEqual([]);
    },
    picture: (name: string, parts: Parts, margin?: number) =>
      takePicture(`tutorial-${name}.${language}`, parts, margin),
    region: (name: string) => studio.page.getByRole('region', { name, exact: true }),
  };
}

export type Reader = ReturnType<typeof readerOf>;
