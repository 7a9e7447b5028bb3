import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export const DIMENSIONS = 384;

const ofWords = new Map<string, Float32Array>();
let seed = 1;

function vectorOfWord(word: string): Float32Array {
  const vector =
    ofWords.get(word) ??
    new Float32Array(DIMENSIONS).map(() => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647 - 0.5);
  ofWords.set(word, vector);
  return vector;
}

/** The sum of a random vector for each word, so texts that share words are near each other. */
function vectorOf(text: string): number[] {
  const sum = new Array<number>(DIMENSIONS).fill(0);
  for (const word of new Set(text.toLowerCase().split(/[^\p{L}\p{N}]+/u))) {
    const vector = vectorOfWord(word);
    for (let place = 0; place < DIMENSIONS; place++) (sum[place] as number) += vector[place] as number;
  }
  return sum;
}

/** Plays an embeddings model that answers at once, and gives the settings that name it. */
export async function startStandInModel(teardown: { add(step: () => unknown): void }) {
  const server = createServer((request, response) => {
    void (json(request) as Promise<{ input: string[] }>).then(({ input }) => {
      const data = input.map((text, index) => ({ index, embedding: vectorOf(text) }));
      response.setHeader('content-type', 'application/json').end(JSON.stringify({ data }));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  teardown.add(() => server.close().closeAllConnections());
  return {
    WAKIL_EMBEDDINGS_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    WAKIL_EMBEDDINGS_MODEL: 'stand-in',
  };
}
