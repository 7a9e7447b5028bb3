import { Pace } from '@wakil/background';
import { Readable } from 'node:stream';
import { deriveIndex, type KeywordIndex } from '../keywords/keyword-index';
import type { Segment } from '../keywords/segment';

/** A text's key is its place in `texts`. `read` is given the keys that had to be read. */
export function indexOf(
  texts: string[],
  keys = texts.map((_, key) => key),
  previous: { segment: Segment }[] = [],
  read: number[] = [],
): Promise<KeywordIndex> {
  const contentOf = (key: number) => ({ key, content: { title: '', text: texts[key] ?? '', fields: {} } });
  return deriveIndex(
    previous,
    Float64Array.from(keys),
    (wanted) => {
      read.push(...wanted);
      return Readable.from([Array.from(wanted, contentOf)]);
    },
    new Pace(),
  );
}
