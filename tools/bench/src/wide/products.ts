import { crc32 } from 'node:zlib';

const VOCABULARY = 30_000;
const DIMENSIONS = 384;
const SYLLABLES = 'ba ce di fo gu ha ji ko lu ma ne pi ro su ta wi'.split(' ');

/** The same numbers from 0 to 1 for the same text. */
function drawFrom(text: string): () => number {
  let seed = (crc32(text) % 2_147_483_646) + 1;
  return () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
}

const wordOf = (rank: number) =>
  (rank + 16).toString(16).replace(/./g, (digit) => SYLLABLES[parseInt(digit, 16)] as string);

/** Its words are made up, and as unevenly frequent as a language's. */
export function productOf(n: number) {
  const draw = drawFrom(`product ${n}`);
  const words = (length: number) =>
    Array.from({ length }, () => wordOf(Math.floor(VOCABULARY ** draw()))).join(' ');
  return {
    id: `p${n}`,
    name: `${words(4)} m${n}`,
    description: words(30),
    price: n % 1000,
    inStock: n % 3 > 0,
  };
}

/** The sum of its words' directions, so texts that share words are near. */
export function vectorOf(text: string): number[] {
  const vector = Array<number>(DIMENSIONS).fill(0.001);
  for (const word of new Set(text.match(/\w+/g))) {
    const draw = drawFrom(word);
    for (let n = 0; n < 24; n++) (vector[Math.floor(draw() * DIMENSIONS)] as number) += draw() - 0.5;
  }
  return vector.map((value) => Number(value.toFixed(6)));
}
