import type {
  Card,
  ChatEvent,
  ChatMessage,
  ChatState,
  Resume,
  TextMessage,
  Thread,
  ThreadChange,
} from '@wakil/contracts';
import { applyEvent } from './apply-event';
import { pause } from './backoff';
import { readEvents } from './read-events';
import { isTimeout, Refusal } from './request';
import { mintId, type VisitorSession } from './visitor-session';

const RETRY_MS = [300, 1500];

export interface Turn {
  message?: TextMessage;
  /** The message answers a question that asks for a secret. */
  isSecret?: boolean;
  resume?: Resume;
}

/** This tab's copy of a thread. Once it is closed nothing more arrives in it. */
export class ThreadCopy {
  messages: ChatMessage[] = [];
  state?: ChatState;
  /** A turn failed, and no message says so. */
  failed = false;
  /** Wakil may be acting for the visitor, and has not said how that ended. */
  isUnsettled = false;
  private readonly closing = new AbortController();

  constructor(
    private readonly visitorSession: VisitorSession,
    readonly id: string,
    private readonly onChange: () => void,
  ) {}

  get waitingForPage(): Card | undefined {
    return this.messages
      .flatMap((message) =>
        message.role === 'activity' && message.activityType === 'wakil.card' ? message.content : [],
      )
      .find(({ status, waitingFor }) => status === 'waiting' && waitingFor === 'page');
  }

  has({ conversationId, revision }: ThreadChange): boolean {
    return !!this.state && this.state.conversationId === conversationId && this.state.revision >= revision;
  }

  close(): void {
    this.closing.abort();
  }

  /** Runs nothing. Says whether a turn is due: the first, or one that is under way elsewhere. */
  async read(): Promise<boolean> {
    const thread = (await (await this.call(`/threads/${this.id}`)).json()) as Thread;
    ({ messages: this.messages, state: this.state } = thread);
    this.isUnsettled = thread.busy;
    this.onChange();
    return thread.busy || !thread.messages.length;
  }

  /** Wakil takes the same input once only, so a cut stream is simply asked for again. */
  async take(turn: Turn): Promise<void> {
    this.failed = false;
    this.isUnsettled ||= !!turn.message || turn.resume?.status === 'resolved';
    this.show(turn);
    for (let attempt = 0; ; attempt++) {
      try {
        await this.stream(turn);
        this.isUnsettled = !!this.waitingForPage;
        return;
      } catch (error) {
        if (error instanceof Refusal) {
          // An earlier attempt may have got through.
          this.isUnsettled &&= attempt > 0;
          this.messages = this.messages.filter(({ id }) => id !== turn.message?.id);
          throw error;
        }
        // With a state that is behind, a snapshot replaces whatever half of the turn arrived.
        this.state = this.state && { ...this.state, revision: -1 };
        const delay = RETRY_MS[attempt];
        if (!delay || isTimeout(error) || this.closing.signal.aborted) throw error;
        await pause(delay);
      }
    }
  }

  private async stream(turn: Turn): Promise<void> {
    const { message, resume } = turn;
    const input = {
      threadId: this.id,
      runId: mintId(),
      messages: message ? [message] : [],
      state: this.state,
    };
    const seen = new Set<ChatEvent['type'] | 'explained'>();
    await readEvents(await this.call('', { ...input, resume: resume && [resume] }), (event) => {
      this.messages = applyEvent(this.messages, event);
      if (event.type === 'MESSAGES_SNAPSHOT' && seen.size <= 1) this.show(turn);
      if (event.type === 'STATE_SNAPSHOT') this.state = event.snapshot;
      if (event.type === 'TEXT_MESSAGE_START' && event.metadata?.errorCode) seen.add('explained');
      if (event.type === 'RUN_ERROR') this.failed = !seen.has('explained');
      seen.add(event.type);
      this.onChange();
    });
    // Only Wakil knows whether the message belongs after a snapshot: not after a logout's.
    if (message && seen.has('MESSAGES_SNAPSHOT')) await this.read();
  }

  private show({ message, isSecret }: Turn): void {
    if (message && !this.messages.some(({ id }) => id === message.id))
      this.messages = [...this.messages, isSecret ? { ...message, content: '***' } : message];
    this.onChange();
  }

  private call(path: string, body?: object): Promise<Response> {
    return this.visitorSession.call(() => `conversations/${this.visitorSession.agentId}${path}`, {
      body,
      signal: this.closing.signal,
    });
  }
}
