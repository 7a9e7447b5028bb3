import type { Conversation } from '../state/conversation';
import { isWithPerson } from '../state/handoff';
import type { State } from '../state/state';
import { secretAskedIn } from './asked-for';

/** What has been said since the visitor last spoke. */
export function lastWordsIn({ turns }: State): string {
  const said = turns.at(-1) ?? [];
  const last = said.slice(said.findLastIndex(({ role }) => role !== 'assistant') + 1);
  return last.map(({ text }) => text).join('\n');
}

/** Whether the agent waits for a secret: at a question that takes one, or because its own words ask for one. */
export const awaitsSecret = ({ state, handoff }: Conversation): boolean =>
  !isWithPerson(handoff) && !state.card && (!!state.expectsSecret || !!secretAskedIn(lastWordsIn(state)));
