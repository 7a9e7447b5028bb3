import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { actorOf } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { RateLimit, VisitorLimits } from '@wakil/limits';
import { because } from '@wakil/phrases';
import { Replica } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { messageOf, type TurnInput } from '../current-turn/input';
import type { TurnListener } from '../current-turn/listener';
import { Turn } from '../current-turn/turn';
import type { Participant } from '../participants/participant';
import { Participants } from '../participants/participants';
import { looksLikeCredentials } from '../secrets/recognise';
import type { LeasedConversation } from '../state/conversation';
import { ConversationStore } from '../storage/conversation-store';
import { threadKeyOf } from '../storage/thread-key';
import { agentOf } from '../versions/agent-of';
import { checkMessage } from './check-message';
import { problemOfTurn, type TurnResult, TurnTaker } from './turn-taker';

export interface TurnRequest {
  participant: Participant;
  /** Names the conversation among the participant's. */
  threadId: string;
  input: TurnInput;
  /** Where the message stands in the channel's own request, for a refusal to name. */
  messagePath?: string;
  listener?: TurnListener;
}

/** A locked session shows a login form. Credentials that are typed beside it stay secret after the form has gone. */
function markCredentials(input: TurnInput): TurnInput {
  const message = messageOf(input);
  if (input.kind === 'start' || !message || !looksLikeCredentials(message.text)) return input;
  return { ...input, message: { ...message, isSecret: true } };
}

/** Where every channel takes its turns. It admits each, and lets its conversation go however it ends. */
@Injectable()
export class Turns implements OnModuleDestroy {
  private readonly messageRate: RateLimit;
  private readonly maxCharacters: number;
  private readonly underWay = new Set<Promise<unknown>>();

  constructor(
    private readonly taker: TurnTaker,
    private readonly participants: Participants,
    private readonly store: ConversationStore,
    private readonly replica: Replica,
    private readonly visitorLimits: VisitorLimits,
    db: Database,
    { limits }: Settings,
  ) {
    this.maxCharacters = limits.messageLength;
    const limit = limits.messagesPerMinute;
    const reason = because('limit.messages', { limit });
    this.messageRate = new RateLimit(db, { id: 'messages', limit, seconds: 60, reason });
  }

  /**
   * Refuses the input, or starts its turn once the conversation is free. The turn then runs to its end whether or not
   * anybody waits for it. `finished` gives what it committed, or fails with a Problem.
   */
  async start(request: TurnRequest): Promise<{ finished: Promise<TurnResult> }> {
    const admitted = await this.admit(request);
    const { agentId, sessionId, preview } = admitted.participant;
    const agentVersion = preview ? 0 : this.replica.published(agentId).version;
    const thread = threadKeyOf(admitted.participant, admitted.threadId);
    const finished = this.take(
      await this.store.claim(thread, { agentId, agentVersion, sessionId }),
      admitted,
    );
    const forget = () => this.underWay.delete(finished);
    this.underWay.add(finished);
    finished.then(forget, forget);
    return { finished };
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.allSettled(this.underWay);
  }

  private async admit(request: TurnRequest): Promise<TurnRequest> {
    const { participant } = request;
    const input = checkMessage(request.input, this.maxCharacters, request.messagePath);
    const message = messageOf(input);
    if (message && !participant.preview) await this.messageRate.take(actorOf(participant.caller));
    // Even an input with no message may start a conversation, which is stored.
    await this.visitorLimits.admitInput(participant.caller, message?.text);
    if (!participant.view.isLocked) return { ...request, input };
    // Whoever chats on after a token has died, without logging in again, may be somebody else.
    return {
      ...request,
      participant: await this.participants.logOut(participant),
      input: markCredentials(input),
    };
  }

  private async take(conversation: LeasedConversation, request: TurnRequest): Promise<TurnResult> {
    const { participant, threadId, input, listener } = request;
    let turn: Turn | undefined;
    try {
      const agent = await agentOf(conversation, participant, this.replica);
      turn = new Turn(conversation, participant, agent, threadId, listener);
      return await this.taker.take(turn, input);
    } catch (error) {
      // If releasing fails too, the lease runs out by itself.
      await this.store.release(turn?.conversation ?? conversation).catch(() => undefined);
      throw problemOfTurn(error);
    }
  }
}
