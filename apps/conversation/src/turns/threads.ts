import { Injectable } from '@nestjs/common';
import { AgentCalls, cardOf } from '@wakil/agent-calls';
import { type Card, Problem, type Thread } from '@wakil/contracts';
import { Transport } from '@wakil/messaging';
import { Replica } from '@wakil/service';
import { type CardMessage, cardMessage, type Message } from '../messages/message';
import type { Participant } from '../participants/participant';
import type { Conversation } from '../state/conversation';
import { awaitsRun } from '../state/state';
import { ConversationStore } from '../storage/conversation-store';
import { RatingStore } from '../storage/rating-store';
import { threadKeyOf } from '../storage/thread-key';
import { lockedMessages, lockedState, loginToReturn } from './locked-view';
import { SHOWN_MESSAGES, shownStateOf } from './shown-state';

export type ThreadView = Omit<Thread, 'messages'> & { messages: Message[] };

/** A conversation as its visitor sees it. Reading one runs nothing. */
@Injectable()
export class Threads {
  constructor(
    private readonly store: ConversationStore,
    private readonly ratings: RatingStore,
    private readonly replica: Replica,
    private readonly calls: AgentCalls,
    private readonly transport: Transport,
  ) {}

  async read(participant: Participant, threadId: string): Promise<ThreadView> {
    const { name: agentName, language = 'en' } = this.replica.published(participant.agentId).agent;
    const conversation = await this.store.find(threadKeyOf(participant, threadId));
    const thread = {
      agentName,
      language,
      messages: [],
      state: shownStateOf(conversation, participant),
      busy: false,
    };
    if (!conversation) return thread;
    const { id, state, busy } = conversation;
    if (participant.view.isLocked) {
      const current = await this.currentCard(conversation, participant);
      const form = current ? lockedMessages(current.id, current.card) : [];
      const isAwaited = !form.length && (conversation.handoff ?? awaitsRun(state));
      return {
        ...thread,
        state: lockedState(id),
        messages: isAwaited ? loginToReturn(participant.view, language) : form,
      };
    }
    const messages = await this.store.messages(id, SHOWN_MESSAGES, state.length);
    const ratings = await this.ratings.of(id);
    const current = busy ? undefined : await this.currentCard(conversation, participant);
    if (!current) return { ...thread, messages, ratings, busy };
    // If the run has ended since the last turn, the flow has yet to go on. `busy` has the client take that turn.
    const others = messages.filter((other) => other.id !== current.id);
    return {
      ...thread,
      messages: [...others, current],
      ratings,
      busy: current.kind === 'receipt' || !!current.card.deferred,
    };
  }

  /** The card that waits, as it was last stored. */
  async waitingCard(participant: Participant, threadId: string): Promise<Card | undefined> {
    return (await this.store.find(threadKeyOf(participant, threadId)))?.state.card?.content;
  }

  /** The run may have moved on since its card was stored: by a click elsewhere, a timeout or a crash. */
  private async currentCard(
    { agentId, agentVersion, state }: Conversation,
    { caller }: Participant,
  ): Promise<CardMessage | undefined> {
    if (!state.run) return undefined;
    const run = await this.transport
      .ask('action.move', { move: 'peek', id: state.run.id, caller })
      .catch((error: unknown) => {
        if (!(error instanceof Problem)) throw error;
      });
    if (!run) return undefined;
    const { agent } = await this.replica.version(agentId, agentVersion);
    return cardMessage(run.id, cardOf(run, this.calls.find(agent, state.run.actionId)));
  }
}
