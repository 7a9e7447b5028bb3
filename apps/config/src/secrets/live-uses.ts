import { Problem } from '@wakil/contracts';
import { secretFault } from '@wakil/http-call';
import type { Use } from './secret-usage';

export const covers = (hosts: string[], host: string): boolean => !secretFault('', hosts, host);

/** Refuses a change that would break a published agent or a source. `hosts` is left out for a deletion. */
export function requireUnused(name: string, uses: Use[], hosts?: string[]): void {
  const breaks = ({ host }: Use) => !hosts || (host !== undefined && !covers(hosts, host));
  const users = uses
    .filter((use) => use.secret === name && use.place !== 'draft' && breaks(use))
    .map(
      ({ place, id, host }) =>
        `the ${place === 'source' ? place : 'agent'} "${id}"${hosts && host ? ` at ${host}` : ''}`,
    );
  if (!users.length) return;
  const advice = hosts
    ? 'Keep its hosts, or change those first'
    : 'Take it out of those first, and publish the agents';
  throw new Problem(
    'conflict',
    `The secret "${name}" is used by ${[...new Set(users)].join(', ')}. ${advice}.`,
  );
}
