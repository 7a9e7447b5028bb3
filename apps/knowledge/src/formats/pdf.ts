import { because } from '@wakil/phrases';
import { fileURLToPath } from 'node:url';
import { getDocument, OPS, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { type Contents, type Job, Unreadable } from './reading';
import { documentOf, type Section, titleOf } from './sections';

/** A scanner's app may stamp its name on each page. */
const STAMP_LETTERS = 30;
const PICTURES = [OPS.paintImageXObject, OPS.paintImageMaskXObject, OPS.paintInlineImageXObject];
/** What programs write where the author gave no title. */
const NO_TITLE =
  /^(untitled|\(anonymous\)|document\d*|powerpoint.*|microsoft .*|about:blank|無題|)$|\.\w{3,4}$/i;
const WRAPPED =
  /(?<=[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}])(?<!。)\n(?=[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}])|(?<=\p{L}-)\n/gu;

const folder = (name: string) => fileURLToPath(import.meta.resolve(`pdfjs-dist/${name}/`));

async function textOf(page: PDFPageProxy): Promise<string> {
  const { items } = await page.getTextContent();
  const text = items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join('');
  // Some fonts give a kanji as its radical, which looks the same and is found by no search.
  const mended = text.replace(/[\u2e80-\u2fdf]/g, (radical) => radical.normalize('NFKC'));
  return mended
    .replace(/ +/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(WRAPPED, '')
    .trim();
}

const isScan = async (page: PDFPageProxy, text: string) =>
  text.length < STAMP_LETTERS &&
  (await page.getOperatorList()).fnArray.some((step) => PICTURES.includes(step));

/** One record for each page. */
export async function readPdf(job: Job): Promise<Contents> {
  const loading = getDocument({
    data: new Uint8Array(job.body),
    cMapUrl: folder('cmaps'),
    standardFontDataUrl: folder('standard_fonts'),
    wasmUrl: folder('wasm'),
    isEvalSupported: false,
    stopAtErrors: true,
  });
  try {
    const pdf = await loading.promise;
    const { Title: given = '' } = (await pdf.getMetadata()).info as { Title?: string };
    const title = NO_TITLE.test(given.trim()) ? titleOf(job) : given.trim();
    const sections: Section[] = [];
    const scans: number[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const text = await textOf(page);
      if (await isScan(page, text)) scans.push(number);
      else sections.push({ title: `${title}, p. ${number}`, text, anchor: `page=${number}` });
      page.cleanup();
    }
    const all = sections.map(({ text }) => text).join('');
    if (scans.length && !all) throw new Unreadable(because('file.scanned'));
    if (all.replace(/\s|[^\p{Co}\p{Cc}\uFFFD]/gu, '').length > all.length / 5)
      throw new Unreadable(because('file.garbled'));
    const skipped = scans.map((page) =>
      because('sync.on_page', { page, cause: because('file.scanned_page') }),
    );
    return { ...documentOf(sections, job), skipped };
  } catch (error) {
    throw (error as Error).name === 'PasswordException' ? new Unreadable(because('file.locked')) : error;
  } finally {
    await loading.destroy();
  }
}
