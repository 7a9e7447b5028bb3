import { Problem, type SecretUse } from '@wakil/contracts';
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
