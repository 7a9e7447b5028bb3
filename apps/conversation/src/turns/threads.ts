import { Injectable } from '@nestjs/common';
import { AgentCalls, cardOf } from '@wakil/agent-calls';
import { type Activity, Problem, type Thread } from '@wakil/contracts';
import { Transport } from '@wakil/messaging';
import { Replica } from '@wakil/service';
import type { Conversation } from '../storage/conversation';
import { ConversationStore } from '../storage/conversation-store';
import { lockedMessages, lockedState } from './lock';
import { threadOf } from './parties';
import type { Party } from './party';
import { chatStateOf } from './sitting';
import { SHOWN_MESSAGES } from './take-turn';

/** A conversation as its visitor sees it. Reading one runs nothing. */
@Injectable()
export class Threads {
  constructor(
    private readonly store: ConversationStore,
    private readonly replica: Replica,
    private readonly calls: AgentCalls,
    private readonly transport: Transport,
  ) {}

  async read(party: Party, threadId: string): Promise<Thread> {
    const { name: agentName, language = 'en' } = this.replica.published(party.agentId).agent;
    const conversation = await this.store.find(threadOf(party, threadId));
    const thread = {
      agentName,
      language,
      messages: [],
      state: chatStateOf(conversation, party),
      busy: false,
    };
    if (!conversation) return thread;
    if (party.view.isLocked)
      return {
        ...thread,
        state: lockedState(conversation.id),
        messages: lockedMessages(await this.currentCard(conversation, party)),
      };
    const { id, state, busy } = conversation;
    const messages = await this.store.messages(id, SHOWN_MESSAGES, state.length);
    const card = busy ? undefined : await this.currentCard(conversation, party);
    if (!card) return { ...thread, messages, busy };
    // A run that ended behind the conversation's back has a turn due, which an input with no messages takes.
    const isDue = card.content.status !== 'waiting';
    return { ...thread, messages: [...messages.filter((other) => other.id !== card.id), card], busy: isDue };
  }

  /** The run may have moved on since its card was stored: by a click elsewhere, a timeout or a crash. */
  private async currentCard(
    { agentId, agentVersion, state }: Conversation,
    { caller }: Party,
  ): Promise<Extract<Activity, { activityType: 'wakil.card' }> | undefined> {
    if (!state.run) return undefined;
    const run = await this.transport
      .ask('action.move', { move: 'peek', id: state.run.id, caller })
      .catch((error: unknown) => {
        if (!(error instanceof Problem)) throw error;
      });
    if (!run) return undefined;
    const target = this.calls.find(
      (await this.replica.version(agentId, agentVersion)).agent,
      state.run.actionId,
    );
    return { id: run.id, role: 'activity', activityType: 'wakil.card', content: cardOf(run, target) };
  }
}
