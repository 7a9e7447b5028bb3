import type {
  Activities,
  Activity,
  Card,
  ChatEvent,
  ChatMessage,
  Reference,
  TextMessage,
} from '@wakil/contracts';
import { randomUUID } from 'node:crypto';
import type { State, Unsaved } from '../storage/conversation';

/** Everything that a visitor is shown goes through here, into the stream and the transcript alike. */
export class Voice {
  constructor(
    private readonly state: State,
    private readonly unsaved: Unsaved,
    private readonly emit: (event: ChatEvent) => void,
  ) {}

  place(message: ChatMessage, position = this.state.length++): number {
    this.unsaved.messages.set(position, message);
    return position;
  }

  /** A message that comes bit by bit. If it never gets any text, there is none. */
  begin(metadata?: TextMessage['metadata']) {
    const message: TextMessage = { id: randomUUID(), role: 'assistant', content: '', metadata };
    const messageId = message.id;
    return {
      add: (text: string): void => {
        const delta = message.content ? text : text.trimStart();
        if (!delta) return;
        if (!message.content)
          this.emit({ type: 'TEXT_MESSAGE_START', messageId, role: 'assistant', metadata });
        message.content += delta;
        this.emit({ type: 'TEXT_MESSAGE_CONTENT', messageId, delta });
      },
      end: (): void => {
        if (!message.content) return;
        this.emit({ type: 'TEXT_MESSAGE_END', messageId });
        this.place(message);
      },
    };
  }

  say(text: string, metadata?: TextMessage['metadata']): void {
    const { add, end } = this.begin(metadata);
    add(text);
    end();
  }

  offer(labels: string[]): void {
    this.show('wakil.choices', { labels });
  }

  cite(references: Reference[]): void {
    const items = [...new Map(references.map((item) => [JSON.stringify(item), item])).values()];
    if (items.length) this.show('wakil.references', { items });
  }

  /** Replaces the card that waits, if there is one. */
  showCard(content: Card): void {
    const { id = content.runId ?? randomUUID(), position, content: before } = this.state.card ?? {};
    if (JSON.stringify(content) === JSON.stringify(before)) return;
    const card = { id, content, position: this.show('wakil.card', content, id, position) };
    this.state.card = content.status === 'waiting' ? card : undefined;
  }

  private show<Type extends keyof Activities>(
    activityType: Type,
    content: Activities[Type],
    id: string = randomUUID(),
    position?: number,
  ): number {
    this.emit({ type: 'ACTIVITY_SNAPSHOT', messageId: id, activityType, content });
    return this.place({ id, role: 'activity', activityType, content } as Activity, position);
  }
}
