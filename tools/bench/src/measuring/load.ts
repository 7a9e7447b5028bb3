import { percentile } from '@wakil/evaluate';
import { setTimeout } from 'node:timers/promises';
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

/** Holds each call back until it is due, so that callers who could do more make this many a second. */
export function atRate(call: Call, perSecond: number): Call {
  let started: number | undefined;
  return async (n) => {
    const early = (started ??= performance.now()) + (n * 1000) / perSecond - performance.now();
    if (early > 0) await setTimeout(early);
    const sent = performance.now();
    await call(n);
    return performance.now() - sent;
  };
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
  /** A header that gives the order's id too. */
  idHeader?: string,
): Call {
  const { origin, pathname: path } = new URL(url);
  const pool = new Pool(origin);
  const all = { 'content-type': 'application/json', ...headers };
  return async (n) => {
    // Without a stream for each reply, since the load shares the machine's cores with what it measures.
    let [statusCode, text] = [0, ''];
    await new Promise((onResponseEnd, reject) =>
      pool.dispatch(
        {
          method: 'POST',
          path,
          headers: idHeader ? { ...all, [idHeader]: `A${n}` } : all,
          body: JSON.stringify(bodyOf(`A${n}`)),
        },
        {
          onRequestStart: () => undefined,
          onResponseStart: (_, status) => void (statusCode = status),
          onResponseData: (_, chunk) => void (text += chunk.toString()),
          onResponseEnd,
          onResponseError: (_, error) => reject(error),
        },
      ),
    );
    const holds = (member: string) => text.includes(member) || text.includes(member.replaceAll('"', '\\"'));
    if (statusCode !== 200 || !holds(`"id":"A${n}"`) || !holds('"status":"shipped"'))
      throw new Error(`${url} gave a wrong reply: ${statusCode} ${text.slice(0, 500)}`);
  };
}

const MCP_2026 = '2026-07-28';
const ENVELOPE = {
  'io.modelcontextprotocol/protocolVersion': MCP_2026,
  'io.modelcontextprotocol/clientInfo': { name: 'bench', version: '1' },
  'io.modelcontextprotocol/clientCapabilities': { elicitation: { form: {}, url: {} } },
};

/** The same as a tool's call, by a client of that year's revision of MCP. */
export function orderToolCall(url: string, headers: Record<string, string>, year: 2025 | 2026 = 2025): Call {
  const [method, name] = ['tools/call', 'get_order'];
  const current = year === 2026 && {
    'mcp-protocol-version': MCP_2026,
    'mcp-method': method,
    'mcp-name': name,
  };
  return orderCall(url, { ...headers, ...current, accept: 'application/json, text/event-stream' }, (id) => ({
    jsonrpc: '2.0',
    id: `call-${id}`,
    method,
    params: { name, arguments: { id }, _meta: current ? ENVELOPE : undefined },
  }));
}
