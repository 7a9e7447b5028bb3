// The process that reads files. Its one argument is the most memory that it may take, in bytes.
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { gatherParts, sendInParts } from './in-parts';
import type { Job } from './reading';

const WATCH_EVERY_MS = 25;

if (isMainThread) {
  // A library may hold the main thread for long, so another one watches.
  new Worker(new URL(import.meta.url), { workerData: [Number(process.argv[2]), process.ppid] }).unref();
  const loading = import('./read-file');
  const answer = async (job: Job) => {
    const { json, ...head } = { json: undefined, ...(await (await loading).readFile(job)) };
    await sendInParts(process, head, json);
  };
  process.on(
    'message',
    gatherParts<Omit<Job, 'body'>>((head, body) => void answer({ ...head, body })),
  );
} else {
  const [maxBytes, parent] = workerData as [number, number];
  setInterval(() => {
    if (process.memoryUsage.rss() > maxBytes || process.ppid !== parent) process.kill(process.pid, 'SIGKILL');
  }, WATCH_EVERY_MS);
}
