import type { ProblemDocument } from '@wakil/contracts';

/** Wakil said no, and so did nothing. Any other error leaves open what it did. */
export class Refusal extends Error {
  constructor(readonly problem: ProblemDocument) {
    super(problem.detail);
  }
}

export const refusedWith = (error: unknown, ...codes: ProblemDocument['code'][]): boolean =>
  error instanceof Refusal && codes.includes(error.problem.code);

/** Browsers refuse more than 64 kB of such requests at once, and a character may take three bytes. */
const KEEPALIVE_LENGTH = 10_000;

/** A stream has a comment every 15 s, so a connection that is silent for longer is dead. */
const SILENCE_MS = 25_000;
/** A form is answered only once the company's API has, which may take a minute. */
const FORM_SILENCE_MS = 70_000;

export interface RequestOptions {
  token?: string;
  /** Makes it a POST, unless `method` says otherwise. */
  body?: object;
  method?: 'PUT';
  signal?: AbortSignal;
}

export const isTimeout = (error: unknown): boolean => (error as Error | undefined)?.name === 'TimeoutError';

/** Fails when Wakil falls silent, before its reply or in the middle of it. */
export async function request(
  url: string,
  { token, body, method, signal }: RequestOptions = {},
): Promise<Response> {
  signal?.throwIfAborted();
  const text = body && JSON.stringify(body);
  const ending = new AbortController();
  signal?.addEventListener('abort', () => ending.abort(), { signal: ending.signal });
  let timer: number | undefined;
  function wait() {
    clearTimeout(timer);
    timer = window.setTimeout(
      () => ending.abort(new DOMException('Wakil did not answer.', 'TimeoutError')),
      body && !signal ? FORM_SILENCE_MS : SILENCE_MS,
    );
  }
  wait();
  const response = await fetch(url, {
    method: method ?? (body ? 'POST' : 'GET'),
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
    body: text,
    // A logout, or the result of a function that leads to another page, must outlive this one.
    keepalive: !signal && !!text && text.length < KEEPALIVE_LENGTH,
    credentials: 'omit',
    signal: ending.signal,
  });
  if (!response.ok) {
    const problem = (await response.json()) as ProblemDocument;
    throw response.status < 500 ? new Refusal(problem) : new Error(problem.detail);
  }
  const watched = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      wait();
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(watched));
}

export const requestJson = async <Reply>(url: string, sending?: RequestOptions): Promise<Reply> =>
  (await (await request(url, sending)).json()) as Reply;
