import { Injectable } from '@nestjs/common';
import { type Card, type ChatState, type Failure, Problem } from '@wakil/contracts';
import { quoted } from '@wakil/phrases';
import { problemOf } from '@wakil/service';
import { messageOf, type TurnInput, type UnpromptedInput } from '../current-turn/input';
import type { Turn } from '../current-turn/turn';
import { logsOutPastPerson, obeyCommand } from '../flows/commands';
import { FlowServices } from '../flows/flow-services';
import { askAgain, returnToFlow, stepFlow } from '../flows/step-flow';
import { keepEarlierValues } from '../grounding/earlier-values';
import type { Message } from '../messages/message';
import { Participants } from '../participants/participants';
import { DeferredRuns } from '../runs/deferred-runs';
import { isWithPerson, operatorDeadline } from '../state/handoff';
import { beginTurn } from '../state/history';
import { ConversationStore } from '../storage/conversation-store';
import { TurnStore } from '../storage/turn-store';
import { answerAside } from './answer-aside';
import { lockedMessages, lockedState } from './locked-view';
import { readUnprompted } from './read-unprompted';
import { noticeOnCredentials, receiveMessage } from './receive-message';
import { SHOWN_MESSAGES, shownStateOf } from './shown-state';

/** What a turn has committed. */
export interface TurnResult {
  /** What the agent said, in order. */
  messages: Message[];
  /** The card at which the conversation now waits. */
  card?: Card;
  state: ChatState;
  /** A failure that no branch handled. The visitor has been told of it in `messages`. */
  failure?: Failure;
  /** Absent if no model was asked. */
  usage?: Turn['usage'];
}

export const problemOfTurn = (error: unknown): Problem => problemOf(error, 'a turn of a conversation');

/** For a message that has come after its person left. Nobody is waited for, and the flow's question stays open. */
function leaveInInbox(turn: Turn): void {
  const { conversation } = turn;
  if (turn.unread !== undefined && !conversation.handoff && !turn.participant.preview) {
    conversation.handoff = { since: new Date() };
    turn.unsaved.events.push({ change: 'handed_off' });
  }
  turn.unread = undefined;
}

/** One turn on a leased conversation: read the input, step the flow to its next wait, and commit. */
@Injectable()
export class TurnTaker {
  constructor(
    private readonly flowServices: FlowServices,
    private readonly participants: Participants,
    private readonly store: ConversationStore,
    private readonly turnStore: TurnStore,
    private readonly deferredRuns: DeferredRuns,
  ) {}

  take(turn: Turn, input: TurnInput): Promise<TurnResult> {
    return this.committing(turn, async () => {
      await this.readInput(turn, input);
      if (input.kind === 'aside') return answerAside(turn, input, this.flowServices);
      const hasNews = !!turn.state.deferredRuns?.length && (await this.moveDeferredRuns(turn, input));
      if (hasNews && turn.unread === undefined) await askAgain(turn, this.flowServices);
      const { conversation, state } = turn;
      if (!isWithPerson(conversation.handoff)) {
        const isLate = input.kind === 'message' && input.message.isForPerson && conversation.revision > 0;
        if (isLate) {
          leaveInInbox(turn);
          return;
        }
        // A press that came with the message is the visitor's real answer to the card.
        const hasPressed = !!turn.cardInput && !turn.isCardCancelled;
        if (!hasPressed && (await obeyCommand(turn, this.flowServices))) return;
        return stepFlow(turn, this.flowServices);
      }
      if (logsOutPastPerson(turn) && (await obeyCommand(turn, this.flowServices))) return;
      // The message is for the person, who must not leave it unanswered for ever.
      if (turn.unread !== undefined && conversation.handoff)
        conversation.handoff.waitUntil ??= operatorDeadline();
      turn.unread = undefined;
      // A card that was open when the person stepped in still works.
      if (state.card && input.kind !== 'message') await stepFlow(turn, this.flowServices);
    });
  }

  takeUnprompted(turn: Turn, input: UnpromptedInput): Promise<TurnResult> {
    return this.committing(turn, async () => {
      if (input.kind === 'runsMoved') await this.tellOfRuns(turn);
      else if (readUnprompted(turn, input)) await returnToFlow(turn, this.flowServices);
    });
  }

  /** For a conversation whose visitor has left. Staff still read its cards. */
  updateCards(turn: Turn): Promise<TurnResult> {
    return this.committing(turn, async () => {
      await this.deferredRuns.catchUp(turn, { isQuiet: true });
    });
  }

  /** Nothing tells a preview that its runs have moved, so each of its turns looks. */
  private async moveDeferredRuns(turn: Turn, input: TurnInput): Promise<boolean> {
    const hasAnswered = input.kind === 'cardAnswer' && (await this.deferredRuns.answer(turn, input));
    return (!!turn.participant.preview && (await this.deferredRuns.catchUp(turn))) || hasAnswered;
  }

  private async tellOfRuns(turn: Turn): Promise<void> {
    const hasNews = await this.deferredRuns.catchUp(turn);
    // The turn that brought the yes may have broken off, or the yes may have come from elsewhere.
    if (await this.deferredRuns.hasLostCurrent(turn)) await stepFlow(turn, this.flowServices);
    else if (hasNews) await askAgain(turn, this.flowServices);
  }

  private async committing(turn: Turn, work: () => Promise<void>): Promise<TurnResult> {
    try {
      const started = performance.now();
      turn.listener?.onStart();
      await work();
      await this.commit(turn, Math.round(performance.now() - started));
      return await this.resultOf(turn);
    } catch (error) {
      if (!turn.mayHaveWritten) throw error;
      // The error's own message would ask the visitor to try again, though the write may have gone through.
      const { code } = problemOfTurn(error);
      throw new Problem(code, quoted(turn.notify('brokeOff', { errorCode: code })));
    }
  }

  private async readInput(turn: Turn, input: TurnInput): Promise<void> {
    const { conversation, state, listener } = turn;
    const storedLength = state.length;
    state.threadId = turn.threadId;
    state.chat = turn.participant.chat;
    const message = messageOf(input);
    const received = message && receiveMessage(turn, message);
    if ('waitId' in input || received === 'new') state.offersLogin = undefined;
    if (listener?.isBehind(conversation)) {
      const stored = await this.store.messages(conversation.id, SHOWN_MESSAGES, storedLength);
      listener.onTranscript([...stored, ...turn.unsaved.messages.values()]);
    }
    if ('waitId' in input && input.waitId === state.card?.content.interruptId) turn.cardInput = input;
    this.preparePreview(turn);
    if (received === 'credentials') turn.notify(noticeOnCredentials(turn));
    if (turn.unread !== undefined) keepEarlierValues(turn, beginTurn(state.turns, turn.unread));
  }

  /** A mock visitor logs in by answering the login card, and a changed draft starts its flow again. */
  private preparePreview(turn: Turn): void {
    const { state, participant, cardInput } = turn;
    const { preview } = participant;
    if (!preview) return;
    const logsIn = state.card?.content.waitingFor === 'login' && !!cardInput && !turn.isCardCancelled;
    const loggedIn = logsIn || (state.preview?.loggedIn ?? participant.view.loggedIn);
    if (state.preview?.draft !== preview.digest) state.at = undefined;
    state.preview = { draft: preview.digest, loggedIn };
    turn.participant = { ...participant, view: this.participants.mockView(preview, loggedIn) };
  }

  private async commit(turn: Turn, durationMs: number): Promise<void> {
    const { unsaved, usage, failure } = turn;
    const { inputTokens, outputTokens } = usage;
    const hasAgentSpoken = turn.messages.replies.some((one) => one.kind !== 'text' || one.from === 'agent');
    const isAgentsTurn = !turn.conversation.isUnprompted && !isWithPerson(turn.conversation.handoff);
    if (unsaved.messages.size && (hasAgentSpoken || isAgentsTurn))
      unsaved.events.push({
        change: 'turn_taken',
        durationMs,
        inputTokens,
        outputTokens,
        errorCode: failure?.code,
      });
    if (turn.mayHaveLostLogin && turn.visitor.loggedIn)
      turn.participant = await this.participants.refreshed(turn.participant);
    await this.turnStore.commit(turn);
  }

  /** Also replaces what the listener shows, if it must no longer show some of that. */
  private async resultOf(turn: Turn): Promise<TurnResult> {
    const { conversation, participant, listener, usage, failure } = turn;
    const { card } = turn.state;
    const form = participant.view.isLocked && card ? lockedMessages(card.id, card.content) : [];
    if (form.length) listener?.onTranscript(form);
    else if (turn.messages.hasMasked)
      listener?.onTranscript(await this.store.messages(conversation.id, SHOWN_MESSAGES));
    return {
      messages: form.length ? form : turn.messages.replies,
      card: card?.content,
      state: form.length ? lockedState(conversation.id) : shownStateOf(conversation, participant),
      failure,
      usage: usage.model ? usage : undefined,
    };
  }
}
