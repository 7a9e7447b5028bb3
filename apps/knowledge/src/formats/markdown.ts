import { marked } from 'marked';
import { outlineOf } from './outline';
import type { Contents, Job } from './reading';
import { documentOf, titleOf } from './sections';
import { sectionsOf } from './html-sections';

const FRONT_MATTER = /^\s*---[ \t]*\n([\w-]+:[^]*?)\n---[ \t]*\n/;

export function readMarkdown(text: string, job: Job): Contents {
  const [block = '', settings] = FRONT_MATTER.exec(text) ?? [];
  const title = /^title:\s*["']?(.+?)["']?\s*$/m.exec(settings ?? '')?.[1];
  const html = marked.parse(text.slice(block.length), { async: false });
  return documentOf(sectionsOf(html, outlineOf(html), { title, otherwise: titleOf(job), slugs: true }), job);
}
