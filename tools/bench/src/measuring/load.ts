import { percentile } from '@wakil/evaluate';
import { Pool } from 'undici';

/** One call, which throws unless its reply is right. It may give its own time, where only a part counts. */
export type Call = (n: number) => Promise<unknown>;

export interface Times {
  calls: number;
  p50: number;
  p99: number;
}

/** Each of the callers calls again as soon as it has its reply. */
export async function load(call: Call, callers: number, goesOn: (calls: number) => boolean): Promise<Times> {
  const times: number[] = [];
  let calls = 0;
  async function keepCalling(): Promise<void> {
    while (goesOn(calls)) {
      const started = performance.now();
      const own = await call(calls++);
      times.push(typeof own === 'number' ? own : performance.now() - started);
    }
  }
  await Promise.all(Array.from({ length: callers }, keepCalling));
  return { calls, p50: percentile(times, 50), p99: percentile(times, 99) };
}

export function forSeconds(seconds: number): () => boolean {
  const end = performance.now() + seconds * 1000;
  return () => performance.now() < end;
}

/** Posts a body that names an order, and requires the reply to hold that order. */
export function orderCall(
  url: string,
  headers: Record<string, string>,
  bodyOf: (id: string) => object,
): Call {
  const { origin, pathname: path } = new URL(url);
  const pool = new Pool(origin);
  const all = { 'content-type': 'application/json', ...headers };
  return async (n) => {
    // Without a stream for each reply, since the load shares the machine's cores with what it measures.
    let [statusCode, text] = [0, ''];
    await new Promise((onResponseEnd, reject) =>
      pool.dispatch(
        { method: 'POST', path, headers: all, body: JSON.stringify(bodyOf(`A${n}`)) },
        {
          onRequestStart: () => undefined,
          onResponseStart: (_, status) => void (statusCode = status),
          onResponseData: (_, chunk) => void (text += chunk.toString()),
          onResponseEnd,
          onResponseError: (_, error) => reject(error),
        },
      ),
    );
    if (statusCode !== 200 || !text.replaceAll('\\', '').includes(`{"id":"A${n}","status":"shipped"`))
      throw new Error(`${url} gave a wrong reply: ${statusCode} ${text.slice(0, 500)}`);
  };
}
