import type { Card } from '@wakil/contracts';
import { repeats } from '@wakil/messengers';
import type { Item, Reference, StreamedText } from '@wakil/nodes';
import { randomUUID } from 'node:crypto';
import { cardMessage, type Message, type TextMessage } from '../messages/message';
import type { Participant } from '../participants/participant';
import type { Unsaved } from '../state/conversation';
import type { PlacedCard, State } from '../state/state';
import type { TurnListener } from './listener';

/** Every message of a turn goes through here, to the transcript and to the listener alike. */
export class MessageWriter {
  /** A secret was taken out of a message, which a client may still show as it was. */
  hasMasked = false;
  private readonly byAgent = new Map<string, Message>();
  private lastBegun?: TextMessage;

  /** The turn's state is read at each message, since a logout replaces it. */
  constructor(
    private readonly turn: {
      readonly state: State;
      readonly unsaved: Unsaved;
      readonly participant: Participant;
    },
    private readonly listener: TurnListener | undefined,
  ) {}

  /** What the agent has said in this turn, each message in its latest form. */
  get replies(): Message[] {
    return [...this.byAgent.values()];
  }

  /** Adds the visitor's message, and gives its place in the transcript. */
  receive(id: string, text: string, isForOperator: boolean): number {
    const facts = { time: new Date().toISOString(), forOperator: isForOperator || undefined };
    return this.place({ kind: 'text', id, from: 'visitor', text, ...facts });
  }

  /** An operator's message. */
  relay(author: string, text: string): void {
    this.send({ kind: 'text', id: randomUUID(), from: 'operator', author, text });
  }

  /** Replaces a message with one that no longer shows a secret. */
  mask(message: TextMessage, position: number): void {
    this.place({ ...this.turn.unsaved.messages.get(position), ...message }, position);
    if (this.byAgent.has(message.id)) this.keep(message);
    this.hasMasked = true;
  }

  beginText(metadata?: TextMessage['metadata']): StreamedText {
    const message: TextMessage = { kind: 'text', id: randomUUID(), from: 'agent', text: '', metadata };
    this.lastBegun = message;
    return {
      add: (text) => {
        const isFirst = !message.text;
        const piece = isFirst ? text.trimStart() : text;
        if (!piece) return;
        message.text += piece;
        this.listener?.onPiece(message, piece, isFirst);
      },
      end: () => {
        if (message.text) this.send(message);
      },
    };
  }

  /** Replaces what the text under way has shown so far. A client that streams it is put right when the turn ends. */
  rewriteText(text: string): void {
    if (!this.lastBegun?.text) return;
    this.lastBegun.text = text.trim() || '…';
    this.hasMasked = true;
  }

  say(text: string, metadata?: TextMessage['metadata']): void {
    const { add, end } = this.beginText(metadata);
    add(text);
    end();
  }

  offer(labels: string[], items?: Item[]): void {
    this.turn.state.offered = labels;
    this.send({ kind: 'choices', id: randomUUID(), labels, items });
  }

  cite(references: Reference[]): void {
    const items = [...new Map(references.map((item) => [JSON.stringify(item), item])).values()];
    if (items.length) this.send({ kind: 'references', id: randomUUID(), items });
  }

  /** Replaces the card that waits, if there is one. */
  showCard(content: Card): PlacedCard {
    const { state } = this.turn;
    const card = this.placeCard(content, state.card ?? { id: content.runId ?? randomUUID() });
    state.card = content.status === 'waiting' && !content.deferred ? card : undefined;
    return card;
  }

  /** Puts the card in the place of an earlier one, or with only an id, at the end. */
  placeCard(content: Card, before: PlacedCard | { id: string; position?: undefined }): PlacedCard {
    const { id, position } = before;
    if (position !== undefined && JSON.stringify(content) === JSON.stringify(before.content)) return before;
    const isRepeat = position !== undefined && repeats(content, before.content);
    return { id, content, position: this.send(cardMessage(id, content), position, isRepeat) };
  }

  private send(message: Message, position?: number, isRepeat = false): number {
    this.keep(message, isRepeat);
    this.listener?.onMessage(message);
    return this.place(message, position);
  }

  /** A repeat is not sent to a messenger, which would show it as another message. */
  private keep(message: Message, isRepeat = false): void {
    this.byAgent.set(message.id, message);
    const { state, participant } = this.turn;
    if (participant.chat && !isRepeat)
      state.unsent = [...(state.unsent ?? []).filter(({ id }) => id !== message.id), message];
  }

  private place(message: Message, position = this.turn.state.length++): number {
    this.turn.unsaved.messages.set(position, message);
    return position;
  }
}
