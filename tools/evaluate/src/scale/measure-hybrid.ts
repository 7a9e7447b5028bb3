import type { Api } from '../retrieval/api';
import { startServer } from '../retrieval/server';
import type { Corpus } from './measure-wakil';
import { startStandInModel } from './stand-in-model';
import { timed, timeFirstSearch, timeSearches } from './timings';

export async function measureHybrid(
  api: Api,
  { documents, queries }: Corpus,
  teardown: Parameters<typeof startServer>[1],
) {
  const model = await startStandInModel(teardown);
  const server = await startServer({ ...model, WAKIL_PRIVATE_ORIGINS: api.origin }, teardown);
  /** From the end of the sync until every record has its vectors. */
  async function embed(id: string, share: number): Promise<number> {
    await server.sync(id, api.offer(id, documents.slice(0, documents.length * share)));
    return timed(() => server.embedded(id));
  }
  await embed('warm', 0.02);
  const [tenthMs, allMs] = [await embed('tenth', 0.1), await embed('all', 1)];
  const searchMs = await timeSearches(server, 'all', queries);
  if (server.output().includes('Searching without the model'))
    throw new Error('The model missed some queries');
  const firstSearchMs = await timeFirstSearch(server, 'all', queries[0] as string);
  await server.stop();
  return { tenthMs, allMs, searchMs, firstSearchMs };
}
