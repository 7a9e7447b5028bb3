import { createRequire } from 'node:module';
import type { Piscina } from 'piscina';

const MAX_THREADS = 2;
const IDLE_MS = 30_000;

let pool: Promise<Piscina> | undefined;

// Most processes never have heavy work, so even the library is loaded only for the first job.
async function startPool(): Promise<Piscina> {
  const { default: Piscina } = await import('piscina');
  return new Piscina({ minThreads: 0, maxThreads: MAX_THREADS, idleTimeout: IDLE_MS });
}

/**
 * A function that another file exports, run on a worker thread so that requests go on meanwhile. `file` is its path
 * from the repository's root, with no extension. The argument and the result are copied as by `structuredClone`,
 * which keeps no class: return an expected failure as a value, and send JSON with long numbers as text. The buffers
 * in `moved` are not copied, and are empty here afterwards.
 */
export function offThread<Job extends (input: never) => unknown>(file: string, name: string) {
  return async (input: Parameters<Job>[0], moved: ArrayBuffer[] = []): Promise<Awaited<ReturnType<Job>>> => {
    const filename = createRequire(import.meta.url).resolve(`#compiled/${file}`);
    return (await (pool ??= startPool())).run(input, { filename, name, transferList: moved }) as Promise<
      Awaited<ReturnType<Job>>
    >;
  };
}
