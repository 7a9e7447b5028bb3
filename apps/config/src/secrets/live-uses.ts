import { Problem, type SecretUse } from '@wakil/contracts';

/** Refuses a deletion that would break a published agent or a source. */
export function requireUnused(name: string, uses: SecretUse[]): void {
  const users = uses
    .filter(({ secret, place }) => secret === name && place !== 'draft')
    .map(({ place, id }) => `the ${place === 'source' ? place : 'agent'} "${id}"`);
  if (!users.length) return;
  throw new Problem(
    'conflict',
    `The secret "${name}" is used by ${[...new Set(users)].join(', ')}. Take it out of those first, and publish the agents.`,
  );
}
