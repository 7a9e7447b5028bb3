import type { Agent } from '@wakil/contracts';
import { askToDelete } from '../controls/buttons';
import { phrases } from '../language/language';
import { titleOf } from '../language/titles';

const MOST_NAMED = 20;

/** `users` are places, as `dependents.ts` spells them. */
export function usedBy(users: string[], agent?: Agent): string {
  const lines = users.slice(0, MOST_NAMED).map((path) => `• ${titleOf(path, agent)}`);
  const more = users.length > MOST_NAMED ? ['…'] : [];
  return users.length ? [phrases.editing.usedBy, ...lines, ...more].join('\n') : '';
}

/** What nothing uses goes at once, since undo brings it back. */
export function askIfUsed(name: string, users: string[], remove: () => void, agent?: Agent): void {
  if (!users.length) remove();
  else askToDelete(name, usedBy(users, agent), remove);
}
