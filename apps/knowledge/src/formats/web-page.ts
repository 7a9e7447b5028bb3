import { because } from '@wakil/phrases';
import { sectionsOf } from './html-sections';
import { outlineOf } from './outline';
import { type Contents, type Job, Unreadable } from './reading';
import { documentOf, titleOf } from './sections';

export function readWebPage(html: string, job: Job): Contents {
  const outline = outlineOf(html, { isSite: true });
  if (job.isCrawled && outline.isNoIndex) throw new Unreadable(because('site.noindex'));
  return documentOf(sectionsOf(html, outline, { otherwise: outline.title || titleOf(job) }), job);
}
