// Measures ranking through the HTTP API: by keywords, and hybrid too if WAKIL_EMBEDDINGS_URL is set.
import { runCommand } from '@wakil/cluster';
import { StartupError } from '@wakil/settings';
import { startApi } from './retrieval/api';
import { plainBm25 } from './retrieval/bm25';
import { mean, ndcgAt10 } from './retrieval/measures';
import { askOthers, noAnswerTable, type Scores } from './retrieval/no-answer';
import { NO_MODEL, type Server, startServer } from './retrieval/server';
import { givenFolder, readSets, type RetrievalSet } from './retrieval/sets';
import { readProducts, takesSlips, withSlips } from './retrieval/slips';

const round = (figure: number) => Number(figure.toFixed(4));

/** A set's nDCG@10, and the scores of its right hits among the first three. */
async function judge(server: Server, id: string, { queries }: RetrievalSet) {
  const [gains, answers] = [[] as number[], [] as number[]];
  for (const { text, relevant } of queries) {
    const hits = await server.search(id, text);
    gains.push(
      ndcgAt10(
        hits.map(({ recordId }) => recordId),
        relevant,
      ),
    );
    const answer = hits.slice(0, 3).find(({ recordId }) => relevant.includes(recordId));
    if (answer) answers.push(answer.score);
  }
  return { ndcg: mean(gains), answers };
}

function judgeBm25({ documents, queries }: RetrievalSet): number {
  const rank = plainBm25(documents);
  return mean(queries.map(({ text, relevant }) => ndcgAt10(rank(text), relevant)));
}

await runCommand(async (teardown) => {
  const sets = readSets('evaluate:search');
  const api = await startApi(teardown);
  const columns: Record<string, number[]> = { BM25: sets.map(judgeBm25) };
  const slips: Record<string, object> = {};
  const noAnswer: Record<string, Scores[]> = {};

  async function measureSlips(server: Server, id: string, set: RetrievalSet, words: number): Promise<void> {
    const [clean, slipped] = [await judge(server, id, set), await judge(server, id, withSlips(set, words))];
    slips[set.name] = { clean: round(clean.ndcg), 'with slips': round(slipped.ndcg) };
  }

  const modes = { keywords: NO_MODEL, ...(process.env.WAKIL_EMBEDDINGS_URL && { hybrid: {} }) };
  for (const [mode, env] of Object.entries(modes)) {
    const server = await startServer({ ...env, WAKIL_PRIVATE_ORIGINS: api.origin }, teardown);
    const figures: number[] = (columns[mode] = []);
    const scores: Scores[] = (noAnswer[mode] = []);
    for (const [place, set] of sets.entries()) {
      console.error(`${mode}: ${set.name}`);
      const id = `set-${place}`;
      await server.ingest(id, api.offer(id, set.documents));
      const { ndcg, answers } = await judge(server, id, set);
      figures.push(ndcg);
      scores.push({ answers, ...(await askOthers(set, sets, (query) => server.search(id, query))) });
      if (mode === 'keywords' && takesSlips(set)) await measureSlips(server, id, set, 2);
    }
    const products = mode === 'keywords' && readProducts(givenFolder());
    if (products) {
      await server.ingest('products', api.offer('products', products.documents));
      await measureSlips(server, 'products', products, Infinity);
    }
    if (server.output().includes('Searching without the model'))
      throw new StartupError(
        'The model missed some queries, so the figures would not be those of hybrid search.',
      );
    await server.stop();
  }

  const row = (pick: (scores: number[]) => number) =>
    Object.fromEntries(Object.entries(columns).map(([name, scores]) => [name, round(pick(scores))]));
  const rows = sets.map(({ name }, place) => [name, row((scores) => scores[place] as number)] as const);
  console.log(
    `nDCG@10${'hybrid' in modes ? '' : '. Set WAKIL_EMBEDDINGS_URL and _MODEL to measure hybrid search too.'}`,
  );
  console.table({ ...Object.fromEntries(rows), mean: row(mean) });
  console.log('Typing slips: nDCG@10 by keywords');
  console.table(slips);
  for (const [mode, scores] of sets.length > 1 ? Object.entries(noAnswer) : []) {
    console.log(`Each set asked the other sets' questions: ${mode}`);
    console.table(noAnswerTable(scores));
  }
  await teardown.run();
});
