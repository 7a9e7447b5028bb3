import type { Bench, Figures } from './bench';

const PUBLIC = 'public, PostgreSQL, 32';
const MASTRA = 'Mastra workflow, 32';
const KAFKA = 'public, Kafka, 32';

type Bound = ['at least' | 'at most', number];

/** Each ratio that this run has the figures for, beside its target. */
export function printTargets({ figures, ratios }: Bench): void {
  const of = (name: keyof Figures) => (row: string) => figures.get(row)?.[name] ?? NaN;
  const [rate, p50, p99] = [of('perSecond'), of('p50'), of('p99')];
  const [memory, ready] = [of('residentMb'), of('readyMs')];
  const targets: [string, number, Bound][] = [
    ['public, calls over Mastra', rate(PUBLIC) / rate(MASTRA), ['at least', 12]],
    ['public, calls over the floor', rate(PUBLIC) / rate('floor, 32'), ['at least', 0.5]],
    ['MCP, calls over Toolbox', rate('MCP, PostgreSQL, 32') / rate('MCP Toolbox, 32'), ['at least', 0.5]],
    ['kB of database for a run', ratios.get('kB') ?? NaN, ['at most', 2.5]],
    ['public, p50 over the floor', p50('public, PostgreSQL, 1') / p50('floor, 1'), ['at most', 2]],
    ['PGlite, calls over public', rate('public, PGlite, 32') / rate(PUBLIC), ['at least', 0.5]],
    ['MCP, calls over public', rate('MCP, PostgreSQL, 32') / rate(PUBLIC), ['at least', 0.5]],
    ['private, calls over public', rate('private, PostgreSQL, 32') / rate(PUBLIC), ['at least', 0.5]],
    ['five rules, calls over a plain action', ratios.get('rules') ?? NaN, ['at least', 0.9]],
    ['public on Kafka, calls over Mastra', rate(KAFKA) / rate(MASTRA), ['at least', 4]],
    [
      'private on Kafka, calls over public there',
      rate('private, Kafka, 32') / rate(KAFKA),
      ['at least', 0.5],
    ],
    ['CPU of a run, with two replicas over one', ratios.get('replicas') ?? NaN, ['at most', 1]],
    ['the same, flat out', ratios.get('replicas flat out') ?? NaN, ['at most', 1]],
    [
      'first text, p50 over the AI SDK',
      p50('first text, Wakil, 1') / p50('first text, AI SDK, 1'),
      ['at most', 3],
    ],
    [
      'p99 while chats wait, over alone',
      p99('public, 1,000 chats wait, 8') / p99('public alone, 8'),
      ['at most', 2],
    ],
    [
      'p99 while chats talk, over alone',
      p99('public, 1,000 chats talk, 8') / p99('public alone, 8'),
      ['at most', 2],
    ],
    [
      'p99 beside idle widgets, over alone',
      p99('public, 2,000 widgets open, 8') / p99('public, no widget open, 8'),
      ['at most', 2],
    ],
    ['time to ready, over Mastra', ready(PUBLIC) / ready(MASTRA), ['at most', 2]],
    ['memory under load, over Mastra', memory(PUBLIC) / memory(MASTRA), ['at most', 1]],
  ];
  for (const [name, ratio, [kind, bound]] of targets.filter(([, ratio]) => !Number.isNaN(ratio))) {
    const isMet = kind === 'at least' ? ratio >= bound : ratio <= bound;
    console.log(
      `${name.padEnd(60)}${ratio.toFixed(2).padStart(6)}  ${kind} ${bound}: ${isMet ? 'met' : 'MISSED'}`,
    );
  }
}
