import { faultAt, mayUse, Problem, type SecretUse } from '@wakil/contracts';
import { because } from '@wakil/phrases';

/** Refuses a deletion that would break a published agent or a source. */
export function requireUnused(name: string, uses: SecretUse[]): void {
  const users = uses.filter(({ secret, place }) => secret === name && place !== 'draft');
  if (!users.length) return;
  const named = new Map(
    users.map(({ place, id }) => {
      const code = place === 'source' ? 'secret.user_source' : 'secret.user_agent';
      return [`${code} ${id}`, because(code, { id })];
    }),
  );
  throw new Problem('conflict', because('secret.in_use', { name, users: [...named.values()] }));
}

/** Refuses a move that would leave a team's published agent or source with another team's secret. */
export function requireMovable(name: string, to: string | undefined, uses: SecretUse[]): void {
  const left = uses.filter(
    ({ secret, place, team }) => secret === name && place !== 'draft' && !mayUse(team, to),
  );
  const users = [...new Set(left.map(({ id }) => id))];
  if (users.length) throw Problem.of('conflict', [faultAt('team', because('team.still_used', { users }))]);
}
