import { byId, type Client, createClient, type Schemas, unwrap } from '@wakil/client';
import { AGENT } from './bank';
import type { Seen } from './evidence';

export type Run = Schemas['Run'];

const TIMEOUT_MS = 90_000;

/** Calls Wakil with one token, and notes every run that is acknowledged. */
export class Caller {
  readonly api: Client;

  constructor(
    private readonly url: string,
    token: string,
    private readonly seen: Seen,
  ) {
    this.api = createClient(url, () => token);
    this.api.use({
      onRequest: ({ request }) => new Request(request, { signal: AbortSignal.timeout(TIMEOUT_MS) }),
    });
  }

  as(token: string): Caller {
    return new Caller(this.url, token, this.seen);
  }

  start(actionId: string, args?: Record<string, unknown>): Promise<Run> {
    return this.note(unwrap(this.api.POST('/v1/runs', { body: { agentId: AGENT, actionId, args } })));
  }

  confirm(id: string, revision: number): Promise<Run> {
    return this.note(
      unwrap(this.api.POST('/v1/runs/{id}/confirm', { params: { path: { id }, query: { revision } } })),
    );
  }

  cancel(id: string): Promise<Run> {
    return this.note(unwrap(this.api.POST('/v1/runs/{id}/cancel', byId(id))));
  }

  decide(verdict: 'approve' | 'reject', id: string, revision: number): Promise<Run> {
    const params = { path: { id }, query: { revision } };
    return this.note(unwrap(this.api.POST(`/v1/runs/{id}/${verdict}`, { params, body: {} })));
  }

  private async note(answer: Promise<Run>): Promise<Run> {
    const run = await answer;
    this.seen.answers.push(run);
    return run;
  }
}

export function completed(run: Run): Run {
  if (run.status !== 'completed') throw new Error(`A run is ${run.status}: ${JSON.stringify(run.error)}`);
  return run;
}
