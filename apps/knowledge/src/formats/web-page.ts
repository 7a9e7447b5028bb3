import { because } from '@wakil/phrases';
import { sectionsOf } from './html-sections';
import { type Outline, outlineOf } from './outline';
import { type Contents, type Job, Unreadable } from './reading';
import { documentOf, type Section, titleOf } from './sections';

/** A page that only stands in for another says little. */
const NOTICE_CHARS = 400;
/** An `.xls` is not among them, since many systems export an HTML table under that name. */
const OTHER_FILE = /\.([ct]sv|xlsx|ods|pdf|docx|jsonl|ndjson)$/i;
const LOGIN = /\b(sign|log)[ -]?(in|on)\b|\bmasuk\b|ログイン/i;
const NOT_FOUND =
  /^(oops\W+)?((error )?404\W*)?((page )?not found|(that|this) page (can.t|could not) be found|halaman tidak ditemukan|ページが見つかりません(でした)?)?[\p{P}\s]*$/iu;
const LOADING = /^(loading|memuat|読み込み中)[.…\s]*$/i;

/** Refuses a login form, a "not found" page and a page that scripts would fill, which sites send with status 200. */
function refuseStandIn(sections: Section[], { title, hasPasswordField }: Outline): void {
  const text = sections.map((section) => section.text).join('');
  if (text.length > NOTICE_CHARS) return;
  const heading = sections.find((section) => section.text)?.title.split(/ [|–›-] /)[0] ?? '';
  if (hasPasswordField && LOGIN.test(`${title} ${heading}`)) throw new Unreadable(because('site.login_page'));
  if (/[\p{L}\d]/u.test(heading) && NOT_FOUND.test(heading)) throw new Unreadable(because('site.not_found'));
  if (LOADING.test(text)) throw new Unreadable(because('site.needs_scripts'));
}

export function readWebPage(html: string, job: Job): Contents {
  if (OTHER_FILE.test(job.name) && !job.isCrawled) throw new Unreadable(because('file.web_page'));
  const outline = outlineOf(html, { isSite: true });
  if (job.isCrawled && outline.isNoIndex) throw new Unreadable(because('site.noindex'));
  const sections = sectionsOf(html, outline, { otherwise: outline.title || titleOf(job) });
  refuseStandIn(sections, outline);
  return documentOf(sections, job);
}
