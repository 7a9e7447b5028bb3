import type { Embed } from '@wakil/contracts';
import { backoffMs, pause } from '../chat/backoff';
import { Refusal, requestJson } from '../chat/request';
import { Stored } from '../chat/stored';
import type { VisitorSession } from '../chat/visitor-session';

/** A browser cannot tell a Wakil that is down from one that does not know this site, so it stops after some 20 minutes. */
const TRIES = 12;

/** Asks whether the widget may show here. If Wakil is down, a chat that was open on the last page shows all the same. */
export async function findAgent(
  { url, agentId, saved }: VisitorSession,
  wasOpen: boolean,
): Promise<Embed | undefined> {
  const last = new Stored<Embed>('sessionStorage', `${saved.key}:agent`);
  for (let failures = 0; failures < TRIES; failures++) {
    try {
      const agent = await requestJson<Embed>(
        `${url}/v1/sessions/embeds/${encodeURIComponent(agentId)}?origin=${encodeURIComponent(origin)}`,
      );
      last.set(agent);
      return agent;
    } catch (error) {
      const isRefused = error instanceof Refusal && error.problem.code !== 'rate_limited';
      if (!isRefused && wasOpen && last.get()) return last.get();
      if (!failures)
        console.warn(
          `Wakil: the chat is hidden. ${url} must be reachable, and "${agentId}" published with embed.published and ${origin} in its allowedOrigins.`,
        );
      if (isRefused) break;
      await pause(backoffMs(failures, 2000, 300_000));
    }
  }
  return undefined;
}
