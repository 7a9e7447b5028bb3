import { parseJson, stringifyJson } from '@wakil/json';
import createFetchClient, { type Client as FetchClient } from 'openapi-fetch';
import type { components, paths } from './schema';

export type Schemas = components['schemas'];
export type Fault = Schemas['Fault'];
export type Client = FetchClient<paths>;

/** A request that was refused. `code` is missing where the answer was not Wakil's, but a proxy's. */
export class ApiError extends Error {
  readonly code?: Schemas['ProblemDocument']['code'];
  readonly reason?: Schemas['FaultReason'];
  readonly faults: Fault[];

  constructor(
    readonly status: number,
    problem?: Partial<Schemas['ProblemDocument']>,
  ) {
    super(problem?.detail ?? `The server answered with status ${status}.`);
    this.code = problem?.code;
    this.reason = problem?.reason;
    this.faults = problem?.errors ?? [];
  }
}

/** A client whose JSON keeps every digit, both ways. */
export function createClient(baseUrl: string, token: () => string | undefined): Client {
  const client = createFetchClient<paths>({ baseUrl, bodySerializer: (body) => stringifyJson(body) });
  client.use({
    onRequest({ request }) {
      const bearer = token();
      if (bearer) request.headers.set('authorization', `Bearer ${bearer}`);
    },
    async onResponse({ response }) {
      if (!response.ok || !response.headers.get('content-type')?.startsWith('application/json'))
        return undefined;
      const text = await response.text();
      const exact = new Response(text, response);
      // openapi-fetch calls `json()` only where a length is given, and otherwise parses the text itself.
      exact.headers.set('content-length', String(new Blob([text]).size));
      return Object.assign(exact, { json: () => Promise.resolve(parseJson(text, Infinity)) });
    },
  });
  return client;
}

/** The reply of a call that was accepted. A refusal is thrown as an ApiError. */
export async function unwrap<T>(
  call: Promise<{ data?: T; error?: Schemas['ProblemDocument']; response: Response }>,
): Promise<T> {
  const { data, error, response } = await call;
  if (!response.ok) throw new ApiError(response.status, error);
  return data as T;
}

/** The options of a call whose path has one `{id}`. */
export const byId = (id: string) => ({ params: { path: { id } } });

/** Uploads a file for a knowledge source. */
export const uploadFile = (client: Client, file: Blob): Promise<Schemas['UploadedFile']> =>
  unwrap(
    client.POST('/v1/knowledge/files', {
      body: '',
      bodySerializer: () => file,
      headers: { 'content-type': 'application/octet-stream' },
    }),
  );
