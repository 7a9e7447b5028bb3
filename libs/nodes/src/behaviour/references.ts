import type { FoundRecord, Reference } from '../definition/turn';

/** A record with no title is named by the start of its text. */
export const recordReference = ({
  title,
  text,
  url,
}: Pick<FoundRecord, 'title' | 'text' | 'url'>): Reference => ({
  kind: 'record',
  title: title || Array.from(text.slice(0, 160)).slice(0, 80).join(''),
  url,
});
