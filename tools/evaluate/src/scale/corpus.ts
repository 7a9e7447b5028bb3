import type { Document, RetrievalSet } from '../retrieval/sets';
import { withSlips } from '../retrieval/slips';

const PASSAGE_CHARS = 340;
const QUERIES = 100;

/** Passages mixed from the sentences of the largest set, the same at every run, and some of its queries. */
export function mixCorpus(sets: RetrievalSet[], count: number) {
  const size = ({ documents }: RetrievalSet) => documents.reduce((sum, { text }) => sum + text.length, 0);
  const set = sets.reduce((largest, next) => (size(next) > size(largest) ? next : largest));
  const sentences = set.documents.flatMap(({ text }) => text.split(/(?<=[.!?]\s|。)/));
  let seed = 1;
  const anySentence = () => sentences[(seed = (seed * 48_271) % 2_147_483_647) % sentences.length] as string;
  const documents = Array.from({ length: count }, (_, place): Document => {
    const parts = [];
    for (let length = 0; length < PASSAGE_CHARS; length += parts.at(-1)?.length || 1)
      parts.push(anySentence().trim());
    return { id: `p${place}`, title: '', text: parts.join(' ') };
  });
  const asked = ({ queries }: RetrievalSet) => queries.slice(0, QUERIES).map(({ text }) => text);
  return { name: set.name, documents, queries: asked(set), slipped: asked(withSlips(set, 2)) };
}
