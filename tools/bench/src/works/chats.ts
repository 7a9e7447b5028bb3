import { setTimeout } from 'node:timers/promises';
import { request } from 'undici';
import type { Bench } from '../measuring/bench';
import { forSeconds, load } from '../measuring/load';
import { bareTurn } from '../references/bare-turn';
import type { Wakil } from './wakil';

const TURNS = 600;
const CONVERSATIONS = 1000;

/** Takes a whole turn, and gives the time to its first text. */
async function turn({ url }: Wakil, token: string, action: string): Promise<number> {
  const started = performance.now();
  const { body } = await request(`${url}/v1/conversations/bench`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify({ threadId: 'bench', messages: [{ role: 'user', content: action }] }),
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

/** Ten turns for each visitor, which keeps within their rate limit. The first half warms up. */
export async function firstText(bench: Bench, wakil: Wakil): Promise<void> {
  const tokens = await visitors(wakil, TURNS / 5);
  let taken = 0;
  const works = {
    'AI SDK': bareTurn(bench.upstream),
    Wakil: () => turn(wakil, tokens[taken++ % tokens.length] as string, 'get_order'),
  };
  for (const [name, call] of Object.entries(works)) {
    await load(call, 1, (calls) => calls < TURNS);
    bench.note(`first text, ${name}, 1`, await load(call, 1, (calls) => calls < TURNS));
  }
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
