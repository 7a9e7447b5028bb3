import type { ChatEvent, DebugEntry, Failure, RunAgentInput } from '@wakil/contracts';
import { isJsonObject } from '@wakil/json';
import { randomUUID } from 'node:crypto';
import type { TurnListener } from '../../current-turn/listener';
import { toActivity, toChatMessage } from '../../messages/chat-message';
import type { Message, TextMessage } from '../../messages/message';
import type { TurnResult } from '../../turns/turn-taker';
import { interruptOf } from './interrupts';

/** Tells of one turn in AG-UI's events. AG-UI calls a turn a run. */
export class EventWriter implements TurnListener {
  private readonly run: { threadId: string; runId: string };

  constructor(
    private readonly input: RunAgentInput,
    private readonly emit: (event: ChatEvent) => void,
  ) {
    this.run = { threadId: input.threadId, runId: input.runId ?? randomUUID() };
  }

  isBehind({ id, revision }: { id: string; revision: number }): boolean {
    const { state } = this.input;
    if (!isJsonObject(state) || state.revision === undefined) return false;
    return state.revision !== revision || (state.conversationId ?? id) !== id;
  }

  onStart(): void {
    this.emit({ type: 'RUN_STARTED', ...this.run });
  }

  onPiece({ id: messageId, metadata }: TextMessage, delta: string, isFirst: boolean): void {
    if (isFirst) this.emit({ type: 'TEXT_MESSAGE_START', messageId, role: 'assistant', metadata });
    this.emit({ type: 'TEXT_MESSAGE_CONTENT', messageId, delta });
  }

  onMessage(message: Message): void {
    const messageId = message.id;
    if (message.kind === 'text') {
      this.emit({ type: 'TEXT_MESSAGE_END', messageId });
    } else {
      const { activityType, content } = toActivity(message);
      this.emit({ type: 'ACTIVITY_SNAPSHOT', messageId, activityType, content });
    }
  }

  onTranscript(messages: Message[]): void {
    this.emit({ type: 'MESSAGES_SNAPSHOT', messages: messages.map(toChatMessage) });
  }

  onDebug(value: DebugEntry): void {
    this.emit({ type: 'CUSTOM', name: 'wakil.debug', value });
  }

  finish({ state, card, failure, usage }: TurnResult): void {
    this.emit({ type: 'STATE_SNAPSHOT', snapshot: state });
    // With a card to answer, a client must get the interrupt, whatever failed on the way to it.
    if (failure && !card) {
      this.fail(failure);
    } else {
      const outcome = card
        ? { type: 'interrupt' as const, interrupts: [interruptOf(card)] }
        : { type: 'success' as const };
      this.emit({ type: 'RUN_FINISHED', ...this.run, outcome, usage: usage && [usage] });
    }
  }

  fail({ code, message }: Failure): void {
    this.emit({ type: 'RUN_ERROR', code, message });
  }
}
