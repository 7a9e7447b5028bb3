import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { actorOf, Problem } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { RateLimit, VisitorLimits } from '@wakil/limits';
import { because } from '@wakil/phrases';
import { Replica } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { type HandoffInput, messageOf, type TurnInput, type UnpromptedInput } from '../current-turn/input';
import type { TurnListener } from '../current-turn/listener';
import { Turn } from '../current-turn/turn';
import type { Participant } from '../participants/participant';
import { Participants } from '../participants/participants';
import { looksLikeCredentials } from '../secrets/recognise';
import type { LeasedConversation } from '../state/conversation';
import { ConversationStore } from '../storage/conversation-store';
import { threadKeyOf } from '../storage/thread-key';
import { agentOf } from '../versions/agent-of';
import { checkMessage, overtakesCard } from './check-message';
import { moveHandoff } from './operator-rules';
import { problemOfTurn, type TurnResult, TurnTaker } from './turn-taker';

export interface TurnRequest {
  participant: Participant;
  /** Names the conversation among the participant's. */
  threadId: string;
  input: TurnInput;
  /** Where the message stands in the channel's own request, for a refusal to name. */
  messagePath?: string;
  listener?: TurnListener;
  /** The platform's event, which is marked as heard in the turn's own commit. */
  arrivalId?: string;
}

/** A locked session shows a login form. Credentials that are typed beside it stay secret after the form has gone. */
function markCredentials(input: TurnInput): TurnInput {
  const message = messageOf(input);
  if (!('message' in input) || !message || !looksLikeCredentials(message.text)) return input;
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
    const conversation = await this.store.claim(thread, { agentId, agentVersion, sessionId });
    const { participant, threadId, input, listener, arrivalId } = admitted;
    if (overtakesCard(input, conversation)) {
      await this.store.release(conversation);
      throw new Problem('conflict', because('conversation.card_not_seen'));
    }
    const finished = this.holding(conversation, async (hold) => {
      const agent = await agentOf(conversation, participant, this.replica);
      const turn = hold(new Turn(conversation, participant, agent, threadId, listener));
      turn.arrivalId = arrivalId;
      return this.taker.take(turn, input);
    });
    return { finished };
  }

  /** Takes a turn for an operator, the timer or a run, once the conversation is free. The visitor's widgets are then told. */
  async takeUnprompted(id: string, input: UnpromptedInput): Promise<void> {
    const conversation = await this.store.claimById(id);
    await this.holding(conversation, async (hold) => {
      const { participant } = (await this.participants.of(conversation)) ?? {};
      if (!participant)
        return input.kind === 'runsMoved'
          ? this.updateCards(conversation)
          : this.withoutVisitor(conversation, input);
      const agent = await agentOf(conversation, participant, this.replica);
      const { chat, threadId = id } = conversation.state;
      const turn = new Turn(conversation, { ...participant, chat }, agent, threadId);
      await this.taker.takeUnprompted(hold(turn), input);
    });
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.allSettled(this.underWay);
  }

  private async admit(request: TurnRequest): Promise<TurnRequest> {
    const { participant } = request;
    const input = checkMessage(request.input, this.maxCharacters, request.messagePath);
    const message = input.kind === 'aside' ? input.said : messageOf(input);
    if (message && !participant.preview) await this.messageRate.take(actorOf(participant.caller));
    // Even an input with no message may start a conversation, which is stored.
    await this.visitorLimits.admitInput(participant.caller, message?.text);
    if (!participant.view.isLocked || input.kind === 'aside') return { ...request, input };
    // Whoever chats on after a token has died, without logging in again, may be somebody else.
    return {
      ...request,
      participant: await this.participants.logOut(participant),
      input: markCredentials(input),
    };
  }

  /** Once the visitor has left there is no flow to go on with, and the conversation can only leave the inbox. */
  private async withoutVisitor(conversation: LeasedConversation, input: HandoffInput): Promise<void> {
    if (input.kind === 'operatorMessage' || (input.kind === 'take' && !conversation.handoff))
      throw new Problem('conflict', because('conversation.visitor_left'));
    const { handoff, events } = moveHandoff(conversation, input);
    await this.store.save({ ...conversation, handoff }, { messages: new Map(), events }, { release: true });
  }

  private async updateCards(conversation: LeasedConversation): Promise<void> {
    const { id, agentId, agentVersion, stay } = conversation;
    const { agent } = await this.replica.version(agentId, agentVersion);
    const nobody = {
      caller: { kind: 'nobody' as const },
      agentId,
      view: { stay, loggedIn: false, visible: {} },
    };
    await this.taker.updateCards(new Turn(conversation, nobody, agent, id));
  }

  /** `hold` is given the turn, whose conversation a logout may replace. */
  private holding<Result>(
    conversation: LeasedConversation,
    work: (hold: (turn: Turn) => Turn) => Promise<Result>,
  ): Promise<Result> {
    let held: Turn | undefined;
    const finished = work((turn) => (held = turn)).catch(async (error: unknown) => {
      // If releasing fails too, the lease runs out by itself.
      await this.store.release(held?.conversation ?? conversation).catch(() => undefined);
      throw problemOfTurn(error);
    });
    const forget = () => this.underWay.delete(finished);
    this.underWay.add(finished);
    finished.then(forget, forget);
    return finished;
  }
}
