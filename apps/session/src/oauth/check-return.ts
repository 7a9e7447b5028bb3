import { type Agent, embedsAt, type OAuthReturn, Problem } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import type { OAuthChecks } from '../state/session-state';

/**
 * The address at which the browser came back, if it is this login's. Anybody can begin a login in a session of their
 * own, so a pop-up counts only if one of the agent's pages, or Wakil's, gave it the ticket.
 */
export function checkReturn({ url, opener }: OAuthReturn, checks: OAuthChecks, agent: Agent): URL {
  const expected = new URL(checks.redirectUrl);
  if (opener !== undefined && opener !== expected.origin && !embedsAt(agent, opener))
    throw new Problem('login_failed', because('oauth.foreign_opener'));
  const returned = URL.parse(url);
  if (
    returned?.href.split(/[?#]/)[0] !== expected.href ||
    returned.searchParams.get('state') !== checks.state
  )
    throw new Problem('login_failed', because('oauth.foreign_answer'));
  return returned;
}
