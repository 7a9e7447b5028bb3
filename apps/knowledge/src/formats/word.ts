import JSZip from 'jszip';
import mammoth from 'mammoth';
import { sectionsOf } from './html-sections';
import { outlineOf } from './outline';
import type { Contents, Job } from './reading';
import { documentOf, titleOf } from './sections';

const STYLES = [
  "p[style-name='Title'] => h1:fresh",
  ...[1, 2, 3].map((level) => `p[style-name='heading ${level}'] => h${level + 1}:fresh`),
];
/** Many writers make a heading by hand, as a short paragraph that is all bold. */
const BOLD_LINE = /(?<!<t[dh][^>]{0,40}>)<p><strong>([^<]{1,100})<\/strong><\/p>/g;

const RUN = /<w:r[ >][^]*?<\/w:r>/g;
const HIDDEN = /<w:vanish( w:val="(1|true|on)")? ?\/>/;

/** The library shows the text that Word hides. */
async function withoutHiddenText(body: Buffer): Promise<Buffer> {
  const zip = await JSZip.loadAsync(body);
  for (const part of zip.file(/^word\/(document\d*|footnotes|endnotes)\.xml$/)) {
    const blank = (run: string) => (HIDDEN.test(run) ? run.replace(/(<w:t( [^>/]*)?>)[^<]*/g, '$1') : run);
    zip.file(part.name, (await part.async('string')).replace(RUN, blank));
  }
  return zip.generateAsync({ type: 'nodebuffer' });
}

export async function readWord(job: Job): Promise<Contents> {
  const convertImage = mammoth.images.imgElement(() => Promise.resolve({ src: '' }));
  const buffer = await withoutHiddenText(job.body);
  const { value } = await mammoth.convertToHtml({ buffer }, { styleMap: STYLES, convertImage });
  const html = /<h[2-4]>/.test(value) ? value : value.replace(BOLD_LINE, '<h2>$1</h2>');
  return documentOf(sectionsOf(html, outlineOf(html), { otherwise: titleOf(job), slugs: true }), job);
}
