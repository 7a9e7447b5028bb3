// What an operator or the timer does to a conversation's place in the inbox.
import { Problem } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import type { HandoffInput } from '../current-turn/input';
import type { Conversation, Unsaved } from '../state/conversation';
import { type Handoff, operatorDeadline } from '../state/handoff';

interface Moved {
  handoff?: Handoff;
  /** None if nothing has changed. */
  events: Unsaved['events'];
}

/** Only one operator has a conversation at a time. Writing in one that nobody has takes it. */
export function moveHandoff({ handoff, revision }: Conversation, input: HandoffInput): Moved {
  if (input.kind === 'timer') {
    if (!handoff?.waitUntil || handoff.waitUntil > new Date()) return { handoff, events: [] };
    return { handoff: { since: handoff.since }, events: [{ change: 'handoff_missed' }] };
  }
  const { actor } = input;
  const { since = new Date(), operator } = handoff ?? {};
  if (operator && operator !== actor && !(input.kind === 'take' && input.force))
    throw new Problem('conflict', because('conversation.taken_by_other', { operator }));
  const taken: Moved['events'] = operator === actor ? [] : [{ change: 'taken', actor }];
  switch (input.kind) {
    case 'take':
      if (!taken.length) return { handoff, events: [] };
      return { handoff: { since, operator: actor, waitUntil: operatorDeadline() }, events: taken };
    case 'operatorMessage':
      return {
        handoff: { since, operator: actor },
        events: [...taken, { change: 'operator_wrote', actor, detail: input.text }],
      };
    case 'resolve':
      if (!handoff) return { events: [] };
      if (input.ifRevision !== undefined && input.ifRevision !== revision)
        throw new Problem('conflict', because('conversation.said_since'));
      return { events: [{ change: 'resolved', actor }] };
  }
}
