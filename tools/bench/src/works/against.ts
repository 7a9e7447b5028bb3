// Compares this checkout with another. Both run at once and are loaded in short turns, so that they meet the same machine.
import { percentile } from '@wakil/evaluate';
import { program } from 'commander';
import { join } from 'node:path';
import type { Bench } from '../measuring/bench';
import type { Call } from '../measuring/load';
import { STANDALONE, startWakil, type Wakil } from './wakil';

const ROUNDS = 15;
const CONNECTIONS = 32;

const CALLS: Record<string, (wakil: Wakil) => Call | Promise<Call>> = {
  public: (wakil) => wakil.publicRun,
  private: (wakil) => wakil.privateRun(),
  MCP: (wakil) => wakil.mcpCall,
};

program.option('--checkout <folder>', 'for against: another checkout of Wakil, already built');

export async function against(bench: Bench): Promise<void> {
  const { checkout } = program.opts<{ checkout?: string }>();
  if (!checkout) throw new Error('Name the other checkout with --checkout.');
  const [main = '', ...args] = STANDALONE;
  const start = async (folder: string, database: string) =>
    startWakil(bench, [join(folder, main), ...args], { DATABASE_URL: await bench.createDatabase(database) });
  const wakils = [await start('.', 'this'), await start(checkout, 'other')];

  for (const [name, callOf] of Object.entries(CALLS)) {
    const sides = await Promise.all(
      wakils.map(async (wakil) => ({ wakil, call: await callOf(wakil), rates: [] as number[] })),
    );
    for (const { wakil, call } of sides) await bench.measure('', call, CONNECTIONS, wakil);
    for (let round = 0; round < ROUNDS; round++)
      for (const { wakil, call, rates } of round % 2 ? sides.toReversed() : sides)
        rates.push((await bench.measure('', call, CONNECTIONS, wakil, bench.seconds / 5)).perSecond ?? 0);
    const [here = [], there = []] = sides.map(({ rates }) => rates);
    const ratios = here.map((rate, round) => rate / (there[round] ?? NaN));
    const [low, middle, high] = [25, 50, 75].map((percent) => percentile(ratios, percent).toFixed(2));
    const [ours, theirs] = [here, there].map((rates) => percentile(rates, 50).toFixed(0));
    console.log(
      `${name}: ${ours} calls a second against ${theirs}. Ratio by round: ${middle}, quartiles ${low} and ${high}`,
    );
  }
  for (const wakil of wakils) await wakil.stop();
}
