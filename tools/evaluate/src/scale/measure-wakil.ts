import { setTimeout } from 'node:timers/promises';
import { type Api, PAGE_SIZE } from '../retrieval/api';
import { NO_MODEL, type Server, startServer } from '../retrieval/server';
import type { Document } from '../retrieval/sets';
import type { Memory } from './memory';
import { timed, timeFirstSearch, timeSearches } from './timings';

export interface Corpus {
  documents: Document[];
  queries: string[];
  /** The same, with typing slips. */
  slipped: string[];
}

export interface Figures {
  buildMs: number;
  searchMs: number[];
  before: Memory;
  after: Memory;
}

async function memoryOf({ output }: Server): Promise<Memory> {
  const from = output().length;
  process.kill(Number(/^pid (\d+)/m.exec(output())?.[1]), 'SIGUSR2');
  for (;;) {
    const report = /^memory (.*)\n/m.exec(output().slice(from))?.[1];
    if (report) return JSON.parse(report) as Memory;
    await setTimeout(20);
  }
}

/** How long searches and actions take while another source is synced. */
async function whileSyncing(server: Server, api: Api, { documents, queries }: Corpus, pageSize: number) {
  const action = { id: 'look', type: 'http', name: 'Look', request: { url: `${api.origin}/look` } };
  await server.send('PUT', '/v1/agents/probe', {
    name: 'Probe',
    allowedHosts: ['127.0.0.1'],
    actions: [action],
  });
  await server.send('POST', '/v1/agents/probe/publish');
  async function run(): Promise<void> {
    const { status } = await server.send<{ status: string }>('POST', '/v1/runs', {
      agentId: 'probe',
      actionId: 'look',
    });
    if (status !== 'completed') throw new Error(`An action ended as ${status}`);
  }
  await run();
  const [id, query] = [`pages-of-${pageSize}`, queries[0] as string];
  const waits: number[] = [];
  const synced = server.ingest(id, api.offer(id, documents, pageSize)).then(() => true);
  do waits.push(await timed(run), await timed(() => server.search('all', query)));
  while (!(await Promise.race([synced, setTimeout(10, false)])));
  return waits;
}

export async function measureWakil(api: Api, corpus: Corpus, teardown: Parameters<typeof startServer>[1]) {
  const { documents, queries, slipped } = corpus;
  const NODE_OPTIONS = `--expose-gc --import=${new URL('memory-probe.js', import.meta.url).href}`;
  const server = await startServer(
    { ...NO_MODEL, WAKIL_PRIVATE_ORIGINS: api.origin, NODE_OPTIONS },
    teardown,
  );
  async function build(id: string, records: Document[]): Promise<number> {
    const source = api.offer(id, records);
    return timed(async () => {
      const { recordCount } = await server.ingest(id, source);
      const hits = await server.search(id, (records.at(-1) as Document).text.slice(0, 100));
      if (recordCount !== records.length || !hits.length) throw new Error(`${id} is not searchable in full`);
    });
  }
  // So that neither size pays for the server's warming up.
  await build('warm', documents.slice(0, documents.length / 20));
  const tenthMs = await build('tenth', documents.slice(0, documents.length / 10));
  const before = await memoryOf(server);
  const buildMs = await build('all', documents);
  const after = await memoryOf(server);
  const searchMs = await timeSearches(server, 'all', queries);
  const slipsMs = await timeSearches(server, 'all', slipped);
  const firstSearchMs = await timeFirstSearch(server, 'all', queries[0] as string);
  const during = [];
  for (const pageSize of [PAGE_SIZE, documents.length])
    during.push({ pageSize, waitMs: await whileSyncing(server, api, corpus, pageSize) });
  await server.stop();
  return { buildMs, tenthMs, searchMs, slipsMs, firstSearchMs, during, before, after };
}
