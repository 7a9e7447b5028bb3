import type { ServiceName } from '@wakil/contracts';

/** Each prefix has one owner. What none of them matches is config's. */
const PREFIXES: Record<Exclude<ServiceName, 'config'>, string[]> = {
  session: ['/v1/sessions'],
  knowledge: ['/v1/knowledge'],
  action: ['/v1/runs', '/mcp'],
  audit: ['/v1/audit'],
  conversation: ['/v1/conversations'],
};

const OWNERS = new Map(
  Object.entries(PREFIXES).flatMap(([service, prefixes]) =>
    prefixes.map((prefix) => [prefix, service as ServiceName] as const),
  ),
);

export const prefixOf = (url: string): string => /^(?:\/v1)?\/[^/?]*/.exec(url)?.[0] ?? '';

export const ownerOf = (prefix: string): ServiceName => OWNERS.get(prefix) ?? 'config';
