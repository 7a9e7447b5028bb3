import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RetrievalSet } from './sets';

const LONG_WORD = /\b[a-z]{5,}\b/gi;
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** Gives a function that drops, doubles, swaps or replaces a letter of a word, the same way at every run. */
function slipMaker(): (word: string) => string {
  let seed = 1;
  const below = (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  return function slip(word): string {
    const place = below(word.length);
    const [before, letter, after] = [word.slice(0, place), word.charAt(place), word.slice(place + 1)];
    const endings = [
      after,
      letter + letter + after,
      after.charAt(0) + letter + after.slice(1),
      LETTERS.charAt(below(LETTERS.length)) + after,
    ];
    const slipped = before + (endings[below(endings.length)] as string);
    return slipped.toLowerCase() === word.toLowerCase() ? slip(word) : slipped;
  };
}

function slipLongest(text: string, slip: (word: string) => string, count: number): string {
  const longest = [...text.matchAll(LONG_WORD)].sort(([one], [other]) => other.length - one.length);
  const places = new Set(longest.slice(0, count).map(({ index }) => index));
  return text.replace(LONG_WORD, (word, place: number) => (places.has(place) ? slip(word) : word));
}

/** The set with a slip in each query's `count` longest words of five letters or more. */
export function withSlips(set: RetrievalSet, count: number): RetrievalSet {
  const slip = slipMaker();
  return {
    ...set,
    queries: set.queries.map((query) => ({ ...query, text: slipLongest(query.text, slip, count) })),
  };
}

/** Whether most of a set's questions have a word to make a slip in. */
export const takesSlips = ({ queries }: RetrievalSet): boolean =>
  queries.filter(({ text }) => text.match(LONG_WORD) && !/\p{sc=Hiragana}/u.test(text)).length >
  queries.length / 2;

/** DummyJSON's products, each asked for by its name, if they are in the folder or beside it. */
export function readProducts(folder: string): RetrievalSet | undefined {
  const file = ['.', '..']
    .map((step) => join(folder, step, 'payloads/dummyjson-products.json'))
    .find(existsSync);
  if (!file) return undefined;
  const products = JSON.parse(readFileSync(file, 'utf8')) as { title: string; description: string }[];
  const documents = products.map(({ title, description }, id) => ({
    id: `p${id}`,
    title,
    text: description,
  }));
  const queries = documents
    .filter(({ title }) => title.match(LONG_WORD))
    .map(({ title }) => ({
      text: title,
      relevant: documents.filter((other) => other.title === title).map(({ id }) => id),
    }));
  return { name: 'product names', documents, queries };
}
