// Measures what a flow decides with no model: where a route node sends a text, and when a hit is stated as the answer.
import { HIGH_VISITOR_LIMITS, runCommand } from '@wakil/cluster';
import { MIN_SCORE } from '@wakil/nodes';
import { newVisitor } from './chat/visitor';
import { startApi } from './retrieval/api';
import { NO_MODEL, type Server, startServer } from './retrieval/server';
import { type Document, readSets, type RetrievalSet } from './retrieval/sets';

/** A set whose documents are a name and a few phrasings, a line each. */
const INTENTS = 'en-banking77';
const FEW = 6;
const OTHER = 'other';

const share = (rows: boolean[]) =>
  rows.length ? Number((rows.filter(Boolean).length / rows.length).toFixed(3)) : undefined;

/** Publishes a flow that answers with the id of the route that it took. */
async function publishRoutes(server: Server, agentId: string, intents: Document[]): Promise<void> {
  const routes = intents.map(({ id, title, text }) => ({
    label: title,
    examples: text.split('\n'),
    next: id,
  }));
  const nodes = [
    { id: 'ask', type: 'question', next: 'route' },
    { id: 'route', type: 'route', input: '{{ask.text}}', routes, onOther: OTHER },
    ...[...intents.map(({ id }) => id), OTHER].map((id) => ({ id, type: 'message', text: id, next: 'ask' })),
  ];
  await server.send('PUT', `/v1/agents/${agentId}`, { name: agentId, flow: { start: 'ask', nodes } });
  await server.send('POST', `/v1/agents/${agentId}/publish`);
}

async function measureRoutes(server: Server, { documents, queries }: RetrievalSet, size: number) {
  // The thresholds were chosen on the even queries.
  const heldOut = queries.filter((_, index) => index % 2);
  const groups = Math.floor(documents.length / size);
  const outcomes: { isOwn: boolean; isRight: boolean; isOther: boolean }[] = [];
  for (let group = 0; group < groups; group++) {
    const intents = documents.filter((_, index) => index % groups === group).slice(0, size);
    const agentId = `routes-${size}-${group}`;
    await publishRoutes(server, agentId, intents);
    const say = await newVisitor(server, agentId);
    for (const { text, relevant } of heldOut) {
      const taken = (await say(text)).texts.at(-1) ?? '';
      const isOwn = intents.some(({ id }) => relevant.includes(id));
      outcomes.push({ isOwn, isRight: relevant.includes(taken), isOther: taken === OTHER });
    }
  }
  const own = outcomes.filter(({ isOwn }) => isOwn);
  return {
    right: share(own.map(({ isRight }) => isRight)),
    wrong: share(own.map(({ isRight, isOther }) => !isRight && !isOther)),
    other: share(own.map(({ isOther }) => isOther)),
    'strangers sent to other': share(outcomes.filter(({ isOwn }) => !isOwn).map(({ isOther }) => isOther)),
  };
}

/** `id` is the set's source, from which every fourth document is left out, so that some questions have no answer. */
async function measureHits(server: Server, id: string, { queries }: RetrievalSet) {
  const asked = [];
  for (const { text, relevant } of queries) {
    const hits = (await server.search(id, text)).slice(0, 3);
    asked.push({ best: hits[0], answer: hits.find(({ recordId }) => relevant.includes(recordId)) });
  }
  const stated = asked.filter(({ best }) => best && !best.isDoubtful);
  return {
    'answers above the least score': share(
      asked.flatMap(({ answer }) => (answer ? answer.score >= MIN_SCORE : [])),
    ),
    stated: share(asked.map((one) => stated.includes(one))),
    'stated and right': share(stated.map(({ best, answer }) => best === answer)),
  };
}

await runCommand(async (teardown) => {
  const sets = readSets('evaluate:flows');
  const api = await startApi(teardown);
  const env = {
    ...NO_MODEL,
    ...HIGH_VISITOR_LIMITS,
    WAKIL_MODEL_URL: '',
    WAKIL_MODEL: '',
    WAKIL_PRIVATE_ORIGINS: api.origin,
  };
  const server = await startServer(env, teardown);

  const hits: Record<string, object> = {};
  for (const [place, set] of sets.entries()) {
    const id = `set-${place}`;
    await server.ingest(
      id,
      api.offer(
        id,
        set.documents.filter((_, index) => index % 4),
      ),
    );
    hits[set.name] = await measureHits(server, id, set);
  }
  console.table(hits);

  const intents = sets.find(({ name }) => name === INTENTS);
  if (intents) {
    const all = intents.documents.length;
    console.table({
      [`${all} routes`]: await measureRoutes(server, intents, all),
      [`${FEW} routes`]: await measureRoutes(server, intents, FEW),
    });
  } else console.log(`Routes were not measured, since the folder has no set named ${INTENTS}.`);
  await teardown.run();
});
