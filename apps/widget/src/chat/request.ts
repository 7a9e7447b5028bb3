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

export interface RequestOptions {
  token?: string;
  /** Makes it a POST. */
  body?: object;
  signal?: AbortSignal;
}

export async function request(url: string, { token, body, signal }: RequestOptions = {}): Promise<Response> {
  const text = body && JSON.stringify(body);
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
    body: text,
    // A logout, or the result of a function that leads to another page, must outlive this one.
    keepalive: !signal && !!text && text.length < KEEPALIVE_LENGTH,
    credentials: 'omit',
    signal,
  });
  if (response.ok) return response;
  const problem = (await response.json()) as ProblemDocument;
  throw response.status < 500 ? new Refusal(problem) : new Error(problem.detail);
}

export const requestJson = async <Reply>(url: string, sending?: RequestOptions): Promise<Reply> =>
  (await (await request(url, sending)).json()) as Reply;
