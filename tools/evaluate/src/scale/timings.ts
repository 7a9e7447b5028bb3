import type { Server } from '../retrieval/server';

const ROUNDS = { toWarmUp: 3, timed: 7 };

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** How long each search of a source takes, once the server has warmed up. */
export async function timeSearches(server: Server, id: string, queries: string[]): Promise<number[]> {
  const times = [];
  for (let round = 0; round < ROUNDS.toWarmUp + ROUNDS.timed; round++)
    for (const query of queries) times.push(await timed(() => server.search(id, query)));
  return times.slice(ROUNDS.toWarmUp * queries.length);
}

/** How long a search takes that is sent the moment a restarted server is ready. It must find what it did before. */
export async function timeFirstSearch(server: Server, id: string, query: string): Promise<number> {
  const before = JSON.stringify(await server.search(id, query));
  await server.restart();
  return timed(async () => {
    if (JSON.stringify(await server.search(id, query)) !== before)
      throw new Error('A search found other hits after a restart');
  });
}
