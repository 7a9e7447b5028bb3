import { type Likeness, likenessOf } from '../embeddings/likeness';
import type { LoadedSketches } from '../embeddings/loaded-sketches';
import type { Vector } from '../embeddings/model-client';
import { nearestRecords } from '../embeddings/nearest';
import type { VectorTable } from '../embeddings/vector-table';
import type { Part } from '../keywords/keyword-index';
import { bestFirst, type Match, rankRecords, type Searched } from '../keywords/rank-records';
import { placeOf } from '../records/record-keys';

const KEYWORD_SHARE = 0.5;
const KEYWORD_CANDIDATES = 40;
const VECTOR_CANDIDATES = 80;

/** Blends scores and not ranks, so that the result depends on no other hit. */
function blend(match: Match, likeness?: Likeness): Match {
  if (!likeness) return match;
  const meaning = Math.min(1, Math.max(0, likeness.cosine));
  return {
    ...match,
    passage: match.score >= meaning ? match.passage : likeness.passage,
    score: KEYWORD_SHARE * match.score + (1 - KEYWORD_SHARE) * meaning,
  };
}

const mayBeHitIn = ({ segment, live, allowed }: Part, key: number) => {
  const record = placeOf(segment.keys, key);
  return record >= 0 && allowed?.[record] !== 0 && live[placeOf(segment.records, record)] === 1;
};

/** The best by keywords and those that seem nearest in meaning, each of them then scored exactly, both ways. */
export async function rankHybrid(
  table: VectorTable,
  loaded: LoadedSketches,
  sources: (Searched & { key: number })[],
  query: { text: string; vector: Vector },
  topK: number,
): Promise<Match[]> {
  const parts = sources.flatMap(({ index }) => index);
  const sketches = await Promise.all(sources.map(({ key }) => loaded.of(table.sketches, key)));
  const mayBeHit = (key: number) => parts.some((part) => mayBeHitIn(part, key));
  const near = await nearestRecords(
    sketches.flat(),
    query.vector,
    mayBeHit,
    Math.max(VECTOR_CANDIDATES, 4 * topK),
  );
  const matches = rankRecords(sources, query.text, Math.max(KEYWORD_CANDIDATES, topK), near);
  const keys = matches.map(({ key }) => key);
  const likeness = await likenessOf(table, query.vector, keys);
  return matches
    .map((match) => blend(match, likeness.get(match.key)))
    .filter(({ score }) => score > 0)
    .sort(bestFirst)
    .slice(0, topK);
}
