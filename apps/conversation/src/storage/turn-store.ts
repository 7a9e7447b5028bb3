import { Injectable } from '@nestjs/common';
import { Sealer } from '@wakil/sealing';
import type { Turn } from '../current-turn/turn';
import type { Message } from '../messages/message';
import { deliveriesOf } from '../outgoing/deliveries';
import { masked } from '../secrets/stand-ins';
import type { Unsaved } from '../state/conversation';
import { dropLargeVariables, dropSecrets } from './before-saving';
import { ConversationStore } from './conversation-store';

/** More than the turns that a model can see. */
const RECENT_MESSAGES = 100;

/** Stores what a turn has done. */
@Injectable()
export class TurnStore {
  constructor(
    private readonly store: ConversationStore,
    private readonly sealer: Sealer,
  ) {}

  /** Stores the turn so far, and keeps the lease. */
  checkpoint(turn: Turn): Promise<void> {
    return this.save(turn, { release: false });
  }

  /** Stores the turn, and lets the conversation go. */
  async commit(turn: Turn): Promise<void> {
    const { state, agent, unsaved, participant } = turn;
    dropSecrets(state, agent);
    dropLargeVariables(state, agent);
    // Only now is it sure that nothing will answer the question.
    const unanswered = participant.preview ? undefined : unsaved.unanswered;
    if (unanswered !== undefined) unsaved.events.unshift({ change: 'unanswered' });
    await this.save(turn, { release: true, unanswered: unanswered && masked(unanswered) });
    unsaved.unanswered = undefined;
  }

  /** The latest messages, stored or not, by their places in the transcript. */
  async recentMessages({ conversation, state, unsaved }: Turn): Promise<Map<number, Message>> {
    // The unsaved messages follow the stored ones with no gap, apart from those that replace an earlier one.
    let length = state.length;
    while (unsaved.messages.has(length - 1)) length--;
    const stored = await this.store.messages(conversation.id, RECENT_MESSAGES, length);
    const placed = stored.map((message, index) => [length - stored.length + index, message] as const);
    return new Map([...placed, ...unsaved.messages]);
  }

  private async save(turn: Turn, { release, unanswered }: { release: boolean; unanswered?: string }) {
    const { messages, events } = turn.unsaved;
    if (messages.size || (turn.conversation.isUnprompted && events.length)) turn.conversation.revision++;
    const forChat = release ? this.takeUnsent(turn) : undefined;
    await this.store.save(turn.conversation, { messages, events, unanswered, forChat }, { release });
    messages.clear();
    events.length = 0;
  }

  private takeUnsent(turn: Turn): Unsaved['forChat'] {
    const { participant, conversation, arrivalId } = turn;
    if (!participant.chat) return undefined;
    const deliveries = deliveriesOf(turn, participant.chat, conversation.revision, this.sealer);
    turn.state.unsent = undefined;
    return { deliveries, arrivalId };
  }
}
