// Loaded into a Wakil that is being timed. It notes each time that the main thread did not come round for a while.
import { appendFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const TICK_MS = 5;
const WORTH_NOTING_MS = 10;

const file = process.env.BENCH_HOLDS;
let last: number | undefined;

function tick(file: string): void {
  const now = Date.now();
  if (last && now - last >= WORTH_NOTING_MS) appendFileSync(file, `${last} ${now - last}\n`);
  last = now;
}

if (file && isMainThread) setInterval(tick, TICK_MS, file).unref();
