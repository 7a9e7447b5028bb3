import { percentile } from '@wakil/evaluate';
import assert from 'node:assert/strict';

const shown = (ms: number) =>
  ms >= 1000 ? `${(ms / 1000).toFixed(1)} s` : `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
const line = (cells: string[]) => `| ${cells.join(' | ')} |`;

export type Way = 'API' | 'CLI' | 'studio' | 'MCP' | 'LINE' | 'WhatsApp' | 'process';

/** One part's times. A row's first time is the small size's, and its second the large one's. */
export class Table {
  private readonly rows = new Map<string, number[]>();

  constructor(
    private readonly title: string,
    private readonly sizes: string[],
  ) {}

  note(feature: string, way: Way, ms: number): void {
    const name = `${feature} | ${way}`;
    this.rows.set(name, [...(this.rows.get(name) ?? []), ms]);
    console.error(`  ${feature}, ${way}: ${shown(ms)}`);
  }

  /** Notes the median time of `work`, which throws unless its result is right. */
  async time(feature: string, way: Way, work: (n: number) => Promise<unknown>, times = 1): Promise<void> {
    const taken = [];
    for (let n = 0; n < times; n++) {
      const started = performance.now();
      await work(n);
      taken.push(performance.now() - started);
    }
    this.note(feature, way, percentile(taken, 50));
  }

  toString(): string {
    const head = [this.title, 'through', ...this.sizes, 'ratio'];
    const rows = [...this.rows].map(([name, [small, large]]) => {
      assert(small !== undefined && large !== undefined, `${name} was not timed at both sizes`);
      return line([name, shown(small), shown(large), (large / small).toFixed(1)]);
    });
    return [line(head), line(head.map((_, column) => (column < 2 ? '---' : '---:'))), ...rows].join('\n');
  }
}
