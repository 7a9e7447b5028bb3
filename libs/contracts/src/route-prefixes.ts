import type { ServiceName } from './events/events';

/**
 * Each route prefix, and the one service that owns it. What none of them matches belongs to DEFAULT_OWNER.
 * After a change, `npm run generate` renews docker/nginx.conf and k8s/base/ingress.yaml.
 */
export const ROUTE_PREFIXES: [prefix: string, owner: ServiceName][] = [
  ['/v1/sessions', 'session'],
  ['/oauth', 'session'],
  ['/.well-known/oauth-authorization-server', 'session'],
  ['/.well-known/oauth-protected-resource', 'session'],
  ['/v1/knowledge', 'knowledge'],
  ['/v1/runs', 'action'],
  ['/mcp', 'action'],
  ['/v1/audit', 'audit'],
  ['/v1/webhooks', 'audit'],
  ['/v1/conversations', 'conversation'],
  ['/v1/channels', 'conversation'],
];

export const DEFAULT_OWNER: ServiceName = 'config';

/** Whether a path, with or without its query, is the prefix itself or lies below it. */
export const isUnder = (prefix: string, url: string): boolean =>
  url.startsWith(prefix) && ['', '/', '?'].includes(url.charAt(prefix.length));

export const ownerOfPath = (url: string): ServiceName =>
  ROUTE_PREFIXES.find(([prefix]) => isUnder(prefix, url))?.[1] ?? DEFAULT_OWNER;
