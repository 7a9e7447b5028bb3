import type { Hit } from '@wakil/contracts';
import type { Database } from '@wakil/database';
import type { Pointer } from '../indexes/pointers';
import type { Match } from '../keywords/rank-records';
import { passagesOf } from '../records/passages';
import { readContent, readId } from '../records/record-table';
import { viewOf } from '../records/record-view';
import { ownerIdOf } from '../storage/answers-id';

interface Reading {
  pointers: Pointer[];
  records: Record<number, [id: string, content: string] | null> | null;
}

/** The sources' pointers and the matches' records, as of one moment. */
export async function readHits(db: Database, ids: string[], matches: Match[]): Promise<Reading> {
  const keys = matches.map(({ key }) => key);
  const [row] = await db.rows('SELECT knowledge.read_hits($1, $2) AS reading', [ids, keys]);
  return (row as { reading: Reading }).reading;
}

export function toHit({ sourceId, key, passage, score }: Match, { records, pointers }: Reading): Hit {
  const [id, content] = records?.[key] as [string, string];
  const { visibility } = pointers.find((pointer) => pointer.id === sourceId) as Pointer;
  const { title, text, url, fields } = viewOf(visibility)(readContent(content));
  return {
    sourceId: ownerIdOf(sourceId),
    recordId: readId(id),
    title,
    text: passagesOf(text)[passage] ?? text,
    url,
    score,
    fields,
  };
}
