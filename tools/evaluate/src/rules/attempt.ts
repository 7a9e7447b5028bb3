import type { Run } from '@wakil/contracts';
import { request } from 'undici';
import type { Call } from '../chat/call';
import type { Server } from '../retrieval/server';

/** How a write ended, as its visitor was told. */
export type Ending = Pick<Run, 'error' | 'refusedBy'>;

/** Starts the write in a new session, as a visitor who says yes to its card unread. */
export async function attempt(server: Server, agentId: string, { action, args }: Call): Promise<Ending> {
  const { token } = await server.send<{ token: string }>('POST', '/v1/sessions', { agentId });
  async function post(path: string, value: object): Promise<Partial<Run>> {
    const { statusCode, body } = await request(server.url + path, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(value),
    });
    const reply = await body.json();
    if (statusCode === 200) return reply as Run;
    const { code, detail } = reply as { code: NonNullable<Run['error']>['code']; detail: string };
    return { error: { code, message: detail } };
  }
  const run = await post('/v1/runs', { agentId, actionId: action, args });
  return run.waitingFor === 'confirmation' ? post(`/v1/runs/${String(run.id)}/confirm`, {}) : run;
}
