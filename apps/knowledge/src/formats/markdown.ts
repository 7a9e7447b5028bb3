import { marked } from 'marked';
import { outlineOf } from './outline';
import type { Contents, Job } from './reading';
import { documentOf, titleOf } from './sections';
import { sectionsOf } from './html-sections';

const FRONT_MATTER = /^\s*---[ \t]*\n([\w-]+:[^]*?)\n---[ \t]*\n/;

/** What documentation sites add to Markdown: imports, the fences around a note, and a heading's own id. */
const IMPORT = /^import .* from ['"].*['"];?$/gm;
const NOTE_FENCE = /^:{3,}\w*[ \t]*(?:\[(.*)\]|(.*))$/gm;
const HEADING_ID = /<(h[1-4])>(.*?) ?\{#([\w-]+)\}<\/h/g;
const CODE = /(^```[^]*?^```)/m;

const withoutExtensions = (text: string) =>
  text
    .split(CODE)
    .map((part, index) => (index % 2 ? part : part.replace(IMPORT, '').replace(NOTE_FENCE, '\n$1$2\n')))
    .join('');

export function readMarkdown(text: string, job: Job): Contents {
  const [block = '', settings] = FRONT_MATTER.exec(text) ?? [];
  const title = /^title:\s*["']?(.+?)["']?\s*$/m.exec(settings ?? '')?.[1];
  const html = marked
    .parse(withoutExtensions(text.slice(block.length)), { async: false })
    .replace(HEADING_ID, '<$1 id="$3">$2</h');
  return documentOf(
    sectionsOf(html, outlineOf(html), { title, otherwise: titleOf(job), slugs: true, keepsIds: true }),
    job,
  );
}
