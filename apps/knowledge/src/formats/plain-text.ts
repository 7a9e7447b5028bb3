import { isHtml } from '../records/clean-text';
import { delimiterOf, readCsv } from './csv';
import type { Contents, Job } from './reading';
import { documentOf } from './sections';
import { namesTitle } from './table';
import { readWebPage } from './web-page';

/** Whether one of its first lines names columns, one of them a title's. */
function looksLikeTable(text: string): boolean {
  const delimiter = delimiterOf(text);
  return text.split('\n', 5).some((line) => {
    const cells = line.split(delimiter).map((cell) => cell.replaceAll('"', '').trim());
    return cells.length > 1 && cells.every(({ length }) => length < 40) && namesTitle(cells);
  });
}

/** For a text whose name and type say nothing more about it. */
export async function readPlainText(given: string, job: Job): Promise<Contents> {
  const text = given.trim();
  if (looksLikeTable(text)) return readCsv(given, job);
  if (/^#{1,4} \S.*\n/.test(text)) return (await import('./markdown')).readMarkdown(text, job);
  if (isHtml(text)) return readWebPage(text, job);
  const [, start = '', rest] = /^[#\s]*(.{0,200})(.?)/u.exec(text) ?? [];
  // Half of a token would not be known for one, and so not be masked.
  return documentOf([{ title: rest ? start.replace(/\s*[!-~]*$/, '') : start, text }], job);
}
