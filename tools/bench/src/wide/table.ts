import { percentile } from '@wakil/evaluate';
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

const HOLD_ROW = 'the longest hold of the main thread | process';
/** Shorter ones are not noted. */
const SHORTEST_HOLD_MS = 10;
const LONG_HOLD_MS = 60;

const shown = (ms: number) =>
  ms >= 1000 ? `${(ms / 1000).toFixed(1)} s` : `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
const line = (cells: string[]) => `| ${cells.join(' | ')} |`;

export type Way = 'API' | 'CLI' | 'chat' | 'studio' | 'MCP' | 'LINE' | 'WhatsApp' | 'process';

/** One part's times. A row's first time is the small size's, and its second the large one's. */
export class Table {
  private readonly rows = new Map<string, number[]>();
  /** For each size, the longest that Wakil's main thread was held during anything that was timed. */
  private readonly holds = [0, 0];

  /** `holdsFile` is where `note-holds.ts` writes. */
  constructor(
    private readonly title: string,
    private readonly sizes: string[],
    readonly holdsFile: string,
  ) {
    writeFileSync(holdsFile, '');
  }

  note(feature: string, way: Way, ms: number): void {
    const name = `${feature} | ${way}`;
    this.rows.set(name, [...(this.rows.get(name) ?? []), ms]);
    console.error(`  ${feature}, ${way}: ${shown(ms)}`);
  }

  /** Notes the median time of `work`, which throws unless its result is right. */
  async time(feature: string, way: Way, work: (n: number) => Promise<unknown>, times = 1): Promise<void> {
    const [taken, began] = [[] as number[], Date.now()];
    for (let n = 0; n < times; n++) {
      const started = performance.now();
      await work(n);
      taken.push(performance.now() - started);
    }
    this.note(feature, way, percentile(taken, 50));
    const hold = await this.longestHoldSince(began);
    const column = (this.rows.get(`${feature} | ${way}`)?.length ?? 1) - 1;
    this.holds[column] = Math.max(this.holds[column] ?? 0, hold);
    if (hold > LONG_HOLD_MS) console.error(`    It held the main thread for ${shown(hold)}.`);
  }

  toString(): string {
    const head = [this.title, 'through', ...this.sizes, 'ratio'];
    const rows = [...this.rows, [HOLD_ROW, this.holds] as const].map(([name, [small, large]]) => {
      assert(small !== undefined && large !== undefined, `${name} was not timed at both sizes`);
      return line([name, shown(small), shown(large), name === HOLD_ROW ? '' : (large / small).toFixed(1)]);
    });
    return [line(head), line(head.map((_, column) => (column < 2 ? '---' : '---:'))), ...rows].join('\n');
  }

  private async longestHoldSince(began: number): Promise<number> {
    // A hold is noted when it ends.
    await setTimeout(20);
    const holds = readFileSync(this.holdsFile, 'utf8')
      .split('\n')
      .map((noted) => noted.split(' ').map(Number));
    return holds.reduce(
      (longest, [at = 0, ms = 0]) =>
        at + ms > began ? Math.max(longest, Math.min(ms, at + ms - began)) : longest,
      SHORTEST_HOLD_MS,
    );
  }
}
