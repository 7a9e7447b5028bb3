// Where a code may be sent.
import type { Agent } from '@wakil/contracts';
import { isAmong } from '@wakil/http-call';
import { because, type Reason } from '@wakil/phrases';

const LOOPBACK = /^(http:\/\/(?:127\.0\.0\.1|\[::1\]|localhost))(?::\d{1,5})?(?=[/?]|$)/;

export const isLoopback = (uri: string): boolean => LOOPBACK.test(uri);

/** A program on the person's device listens on whichever port is free (RFC 8252). All else must be the same. */
export const isSameRedirect = (one: string, other: string): boolean =>
  one.replace(LOOPBACK, '$1') === other.replace(LOOPBACK, '$1');

export const isListed = ({ mcp }: Agent, host: string): boolean => isAmong(host, mcp?.clientHosts ?? []);

export const clientHostFault = (agent: Agent, host: string): Reason | undefined =>
  agent.mcp?.clientHosts?.length && !isListed(agent, host)
    ? because('mcp.host_not_listed', { host })
    : undefined;

export function redirectFault(agent: Agent, uri: string): Reason | undefined {
  const url = URL.parse(uri);
  if (
    !url ||
    !(url.protocol === 'https:' || isLoopback(uri)) ||
    url.username ||
    url.password ||
    uri.includes('#')
  )
    return because('mcp.no_usable_redirect');
  return clientHostFault(agent, url.hostname);
}
