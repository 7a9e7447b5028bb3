// Compares this checkout with another. Both run at once and are loaded in short turns, so that they meet the same machine.
import { program } from 'commander';
import { join } from 'node:path';
import type { Bench } from '../measuring/bench';
import type { Call } from '../measuring/load';
import { compareInRounds } from '../measuring/rounds';
import { STANDALONE, startWakil, type Wakil } from './wakil';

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
  const wakils = [await start('.', 'this'), await start(checkout, 'other')] as const;

  for (const [name, callOf] of Object.entries(CALLS)) {
    const sideOf = async (served: Wakil) => ({ served, call: await callOf(served) });
    await compareInRounds(bench, name, await sideOf(wakils[0]), await sideOf(wakils[1]));
  }
  for (const wakil of wakils) await wakil.stop();
}
