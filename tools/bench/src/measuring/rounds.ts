// Two works are loaded in short turns, so that they meet the same machine.
import { percentile } from '@wakil/evaluate';
import type { Bench, Served } from './bench';
import type { Call } from './load';

const ROUNDS = 15;
export const CONNECTIONS = 32;

export interface Side {
  call: Call;
  served: Served;
}

/** Prints the first's calls a second against the second's, and gives the median of their ratio by round. */
export async function compareInRounds(
  bench: Bench,
  name: string,
  first: Side,
  second: Side,
): Promise<number> {
  const sides = [first, second].map((side) => ({ ...side, rates: [] as number[] }));
  for (const { call, served } of sides) await bench.measure('', call, CONNECTIONS, served);
  for (let round = 0; round < ROUNDS; round++)
    for (const { call, served, rates } of round % 2 ? sides.toReversed() : sides)
      rates.push((await bench.measure('', call, CONNECTIONS, served, bench.seconds / 5)).perSecond ?? 0);
  const [here = [], there = []] = sides.map(({ rates }) => rates);
  const ratios = here.map((rate, round) => rate / (there[round] ?? NaN));
  const [low, middle, high] = [25, 50, 75].map((percent) => percentile(ratios, percent).toFixed(2));
  const [ours, theirs] = [here, there].map((rates) => percentile(rates, 50).toFixed(0));
  console.log(
    `${name}: ${ours} calls a second against ${theirs}. Ratio by round: ${middle}, quartiles ${low} and ${high}`,
  );
  return percentile(ratios, 50);
}
