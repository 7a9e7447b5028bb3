import { because } from '@wakil/phrases';
import { cutText } from '../records/passages';
import { type Contents, type FileInfo, Unreadable } from './reading';

/** A longer one would take long to read back for each hit. */
const RECORD_CHARS = 50_000;

export interface Section {
  title: string;
  text: string;
  /** What follows the `#` in a link to it. */
  anchor?: string;
}

/** A file's name as a title. */
export const titleOf = ({ name }: FileInfo): string => name.replace(/\.\w{1,8}$/, '').replaceAll('_', ' ');

/** A document's records, each with a link to its place. */
export function documentOf(sections: Section[], { link, isCrawled }: FileInfo): Contents {
  const records = sections.flatMap(({ title, text, anchor }) => {
    const url = link && link.replace(/#.*/, '') + (anchor ? `#${anchor}` : '');
    const id = (isCrawled ? url : anchor) ?? '1';
    const parts = text ? cutText(text, RECORD_CHARS) : [];
    return parts.map((part, index) => ({ id: index ? `${id}/${index + 1}` : id, title, text: part, url }));
  });
  if (!records.length) throw new Unreadable(because('file.no_text'));
  return { format: 'text', value: records };
}
