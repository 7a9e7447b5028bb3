import type { Run } from '@wakil/contracts';
import { request } from 'undici';
import type { Seen } from '../checks/evidence';
import { AGENT } from './bank';

/** Calls Wakil with one token, and notes every run that is acknowledged. A refusal is thrown. */
export class Caller {
  constructor(
    private readonly url: string,
    private readonly token: string,
    private readonly seen: Seen,
  ) {}

  as(token: string): Caller {
    return new Caller(this.url, token, this.seen);
  }

  async text(method: string, path: string, body?: object): Promise<string> {
    const reply = await request(this.url + path, {
      method,
      headers: { authorization: `Bearer ${this.token}`, ...(body && { 'content-type': 'application/json' }) },
      body: JSON.stringify(body),
      headersTimeout: 90_000,
    });
    const text = await reply.body.text();
    if (reply.statusCode >= 300) throw new Error(`${method} ${path} was refused: ${text}`);
    return text;
  }

  async json<T>(method: string, path: string, body?: object): Promise<T> {
    return JSON.parse(await this.text(method, path, body)) as T;
  }

  start(actionId: string, args?: object): Promise<Run> {
    return this.run('/v1/runs', { agentId: AGENT, actionId, args });
  }

  async run(path: string, body?: object): Promise<Run> {
    const run = await this.json<Run>('POST', path, body);
    this.seen.answers.push(run);
    return run;
  }
}

export function completed(run: Run): Run {
  if (run.status !== 'completed') throw new Error(`A run is ${run.status}: ${JSON.stringify(run.error)}`);
  return run;
}
