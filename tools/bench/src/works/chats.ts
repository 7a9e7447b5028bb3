import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { request } from 'undici';
import type { Bench, Figures } from '../measuring/bench';
import { forSeconds, load } from '../measuring/load';
import { bareTurn } from '../references/bare-turn';
import type { Wakil } from './wakil';

const TURNS = 600;
const TURN_ROUNDS = 5;
const CONVERSATIONS = 1000;
const WIDGETS = 2000;
const ROUNDS = 3;

/** Takes a whole turn, and gives the time to its first text. */
async function turn({ url }: Wakil, token: string, action: string): Promise<number> {
  const started = performance.now();
  const { body } = await request(`${url}/v1/conversations/bench`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify({ threadId: 'bench', messages: [{ role: 'user', content: `${action} 7` }] }),
  });
  let [stream, firstTextMs] = ['', 0];
  for await (const part of body)
    if ((stream += String(part)).includes('It has shipped.')) firstTextMs ||= performance.now() - started;
  if (!firstTextMs || !stream.includes('RUN_FINISHED'))
    throw new Error(`A turn went wrong: ${stream.slice(-500)}`);
  return firstTextMs;
}

async function visitors(wakil: Wakil, count: number): Promise<string[]> {
  const tokens: string[] = [];
  await load(
    async () => void tokens.push((await wakil.visit()).token),
    8,
    (calls) => calls < count,
  );
  return tokens;
}

/**
 * Ten turns for each visitor, which keeps within their rate limit. The first half warms up. The rest are taken in
 * turn with the reference's, since the machine's speed drifts, and each row is the round with the median p50.
 */
export async function firstText(bench: Bench, wakil: Wakil): Promise<void> {
  const tokens = await visitors(wakil, TURNS / 5);
  let taken = 0;
  const works = {
    'AI SDK': bareTurn(bench.upstream),
    Wakil: () => turn(wakil, tokens[taken++ % tokens.length] as string, 'get_order'),
  };
  const measured = Object.entries(works).map(([name, call]) => ({ name, call, rounds: [] as Figures[] }));
  for (const { call } of measured) await load(call, 1, (calls) => calls < TURNS);
  for (let round = 0; round < TURN_ROUNDS; round++)
    for (const { call, rounds } of measured)
      rounds.push(await load(call, 1, (calls) => calls < TURNS / TURN_ROUNDS));
  for (const { name, rounds } of measured)
    bench.note(
      `first text, ${name}, 1`,
      rounds.toSorted((a, b) => a.p50 - b.p50)[TURN_ROUNDS >> 1] as Figures,
    );
}

/** The API holds its replies until the measure is over, since 2 s leave no moment at which all of them wait. */
async function allWaiting(bench: Bench, wakil: Wakil, tokens: string[]): Promise<void> {
  const count = async (path: string) => Number(await (await fetch(bench.upstream + path)).text());
  async function measure(): Promise<void> {
    while ((await count('/holding')) < tokens.length) await setTimeout(50);
    await bench.measure('public, 1,000 chats wait, 8', wakil.publicRun, 8, wakil);
    await count('/release');
  }
  await Promise.all([measure(), ...tokens.map((token) => turn(wakil, token, 'held_order'))]);
}

/** Each begins a turn as soon as its last has ended, and each turn waits 2 s for the API: up to 500 turns a second. */
async function allTalking(bench: Bench, wakil: Wakil, tokens: string[]): Promise<void> {
  const goesOn = forSeconds(bench.seconds + 4);
  let turns = 0;
  const chats = tokens.map(async (token, index) => {
    await setTimeout(2 * index);
    for (; goesOn(); turns++) await turn(wakil, token, 'slow_order');
  });
  const measuring = setTimeout(2000).then(() =>
    bench.measure('public, 1,000 chats talk, 8', wakil.publicRun, 8, wakil),
  );
  await Promise.all([measuring, ...chats]);
  console.log(`They took ${turns} turns, and none failed`);
}

export async function besideChats(bench: Bench, wakil: Wakil): Promise<void> {
  const tokens = await visitors(wakil, CONVERSATIONS);
  await load(
    (n) => turn(wakil, tokens[n] as string, 'get_order'),
    8,
    (calls) => calls < CONVERSATIONS,
  );
  await bench.compare('public alone', wakil.publicRun, wakil, [8]);
  await allWaiting(bench, wakil, tokens);
  await allTalking(bench, wakil, tokens);
}

/** An open widget holds its thread's stream of changes. This resolves once the stream has begun. */
async function openWidget({ url }: Wakil, token: string): Promise<Readable> {
  const headers = { authorization: `Bearer ${token}` };
  const { body, statusCode } = await request(`${url}/v1/conversations/bench/threads/bench/changes`, {
    headers,
  });
  if (statusCode !== 200) throw new Error(`A stream was refused: ${await body.text()}`);
  await once(body, 'data');
  return body;
}

/** With and without them in turn, since the machine's speed drifts. Each row is the round with the median p99. */
export async function besideWidgets(bench: Bench, wakil: Wakil): Promise<void> {
  const tokens = await visitors(wakil, WIDGETS);
  const forEach = (work: (token: string) => Promise<unknown>) =>
    load(
      (n) => work(tokens[n] as string),
      8,
      (calls) => calls < WIDGETS,
    );
  await forEach((token) => turn(wakil, token, 'get_order'));
  // Long enough for every stream to be sent a keep-alive.
  const measure = () => bench.measure('', wakil.publicRun, 8, wakil, Math.max(bench.seconds, 16));
  await measure();
  const [without, beside]: [Figures[], Figures[]] = [[], []];
  while (beside.length < ROUNDS) {
    without.push(await measure());
    const streams: Readable[] = [];
    await forEach(async (token) => void streams.push(await openWidget(wakil, token)));
    beside.push(await measure());
    if (streams.some(({ closed }) => closed)) throw new Error("A widget's stream ended during the measure");
    for (const stream of streams) stream.on('error', () => undefined).destroy();
  }
  const median = (rounds: Figures[]) => rounds.toSorted((a, b) => a.p99 - b.p99)[ROUNDS >> 1] as Figures;
  bench.note('public, no widget open, 8', median(without));
  bench.note('public, 2,000 widgets open, 8', median(beside));
}
