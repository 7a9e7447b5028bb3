// How long the costliest expressions that the budget allows hold the thread. It is CPU time, so other programs matter little.
import { Budget, compileExpression, ExpressionError } from '@wakil/expressions';
import { readNumber } from '@wakil/json';
import { COSTLY } from './costly-expressions';

const ROUNDS = 3;
const TARGET_MS = 100;

const upTo = (length: number) => Array.from({ length }, (_, n) => n);

const variables = () => ({
  some: upTo(300),
  many: upTo(100_000),
  wide: Object.fromEntries(upTo(5000).map((n) => [`k${n}`, n])),
  order: { total: 19.99, note: 'Leave it at the door' },
  long: readNumber('7'.repeat(100)),
  fraction: readNumber(`0.${'3'.repeat(99)}`),
  text: 'ab'.repeat(5000),
  digits: upTo(12_000)
    .map((n) => (n * 48_271) % 10_007)
    .join(''),
  letters: 'a'.repeat(20_000),
  almost: `${'a'.repeat(500)}b${'a'.repeat(500)}`,
  json: JSON.stringify(upTo(10_000).map(() => ({}))),
  now: new Date(),
});

/** The first round counts too, since an expression may be costly before the compiler has warmed to it. */
function measure(source: string, given: object): { ms: number; ending: string } {
  const expression = compileExpression(source, 'Asia/Jakarta', 'value');
  let [ms, ending] = [0, 'finished'];
  for (let round = 0; round < ROUNDS; round++) {
    const [before, started] = [process.cpuUsage(), performance.now()];
    try {
      expression.value(given, new Budget());
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      ending = error.reason.code;
    }
    const { user, system } = process.cpuUsage(before);
    // The process's CPU time includes the compiler's and the collector's threads, so the clock's may be less.
    ms = Math.max(ms, Math.min((user + system) / 1000, performance.now() - started));
  }
  return { ms, ending };
}

export function expressions(): Promise<void> {
  const given = variables();
  let longest = 0;
  for (const [name, source] of Object.entries(COSTLY)) {
    const { ms, ending } = measure(source, given);
    longest = Math.max(longest, ms);
    console.log(`${name.padEnd(36)}${ms.toFixed(0).padStart(7)} ms  ${ending}`);
  }
  const verdict = longest < TARGET_MS ? 'met' : 'MISSED';
  console.log(`The costliest expression took ${longest.toFixed(0)} ms, of at most ${TARGET_MS}: ${verdict}`);
  return Promise.resolve();
}
