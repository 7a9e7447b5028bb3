import { Injectable } from '@nestjs/common';
import type { Turn } from '../current-turn/turn';
import type { Participant } from '../participants/participant';
import { Participants } from '../participants/participants';
import { newState } from '../state/state';
import { ConversationStore } from '../storage/conversation-store';
import { threadKeyOf } from '../storage/thread-key';
import { TurnStore } from '../storage/turn-store';

/** Logs the visitor out in the middle of a turn. */
@Injectable()
export class Logout {
  constructor(
    private readonly participants: Participants,
    private readonly store: ConversationStore,
    private readonly turnStore: TurnStore,
  ) {}

  /** The turn goes on with nothing of the visitor who left. Only a preview keeps its transcript. */
  async logOut(turn: Turn): Promise<void> {
    const next = await this.participants.logOut(turn.participant);
    const { at, messageDigests, length, preview } = turn.state;
    if (preview)
      turn.conversation.state = {
        ...newState(),
        at,
        messageDigests,
        length,
        preview: { ...preview, loggedIn: false },
      };
    else await this.changeConversation(turn, next);
    turn.participant = next;
  }

  /** Ends the conversation, and moves the turn to the next visitor's on the same thread. */
  private async changeConversation(turn: Turn, next: Participant): Promise<void> {
    const ended = turn.conversation;
    turn.unsaved.events.push({ change: 'ended' });
    ended.state.secrets = undefined;
    // The event counts as heard only when the rest of the turn has its answer.
    const { arrivalId } = turn;
    turn.arrivalId = undefined;
    await this.turnStore.commit(turn);
    turn.arrivalId = arrivalId;

    const claimed = await this.store.claim(threadKeyOf(next, turn.threadId), ended);
    // Another tab may have started it in the meantime, so it may have messages already.
    const { length } = claimed.state;
    const state = {
      ...newState(),
      threadId: turn.threadId,
      chat: ended.state.chat,
      messageDigests: ended.state.messageDigests,
      length,
    };
    turn.conversation = {
      ...claimed,
      agentVersion: ended.agentVersion,
      isUnprompted: ended.isUnprompted,
      state,
    };
    turn.typed &&= { ...turn.typed, position: undefined };
    if (!length) turn.unsaved.events.push({ change: 'started' });
    turn.listener?.onTranscript([]);
  }
}
