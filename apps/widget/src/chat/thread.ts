import type {
  Card,
  ChatEvent,
  ChatMessage,
  ChatState,
  Rating,
  Resume,
  TextMessage,
  Thread,
  ThreadChange,
} from '@wakil/contracts';
import { isWithPerson } from '../view/handoff';
import { applyEvent } from './apply-event';
import { pause } from './backoff';
import { readEvents } from './read-events';
import { isTimeout, Refusal } from './request';
import { mintId, type VisitorSession } from './visitor-session';

const RETRY_MS = [300, 1500];

export const MASK = '***';

export interface Turn {
  message?: TextMessage;
  /** The message answers a question that asks for a secret. */
  isSecret?: boolean;
  forPerson?: boolean;
  /** Called once Wakil has stored the message, which it does at the turn's end. */
  onStored?: () => void;
  resume?: Resume;
}

/** This tab's copy of a thread. Once it is closed nothing more arrives in it. */
export class ThreadCopy {
  messages: ChatMessage[] = [];
  ratings: Rating[] = [];
  state?: ChatState;
  /** A turn failed, and no message says so. */
  failed = false;
  /** Wakil may be acting for the visitor, and has not said how that ended. */
  isUnsettled = false;
  /** The message that Wakil is answering. */
  acceptedId?: string;
  #readFor?: string;
  #lastRating = Promise.resolve();
  readonly #closing = new AbortController();

  constructor(
    private readonly visitorSession: VisitorSession,
    readonly id: string,
    private readonly onChange: () => void,
  ) {}

  /** The messages, and after them the login that Wakil offers when the API has rejected the last. */
  get shown(): ChatMessage[] {
    const form = this.state?.loginForm;
    if (!form || this.#waitingCard || this.acceptedId) return this.messages;
    const content: Card = {
      name: '',
      status: 'waiting',
      waitingFor: 'login',
      interruptId: 'login',
      form,
      lines: [],
      isWrite: false,
    };
    return [...this.messages, { id: 'login', role: 'activity', activityType: 'wakil.card', content }];
  }

  get waitingForPage(): Card | undefined {
    return this.#waitingCard?.waitingFor === 'page' ? this.#waitingCard : undefined;
  }

  get waitingForLogin(): Card | undefined {
    return this.#waitingCard?.waitingFor === 'login' ? this.#waitingCard : undefined;
  }

  /** The card that a message would cancel. */
  get cardIdAtStake(): string | undefined {
    return isWithPerson(this.state?.handoff) ? undefined : this.#waitingCard?.interruptId;
  }

  /** It has not been read, a turn was cut, or the visitor may have changed since. */
  get isStale(): boolean {
    return !this.state || this.state.revision < 0 || this.#isForAnother;
  }

  get #isForAnother(): boolean {
    return this.#readFor !== this.visitorSession.saved.get()?.visitor;
  }

  get #waitingCard(): Card | undefined {
    return this.messages
      .flatMap((message) =>
        message.role === 'activity' && message.activityType === 'wakil.card' ? message.content : [],
      )
      .findLast(({ status, deferred }) => status === 'waiting' && !deferred);
  }

  has({ conversationId, revision }: ThreadChange): boolean {
    return !!this.state && this.state.conversationId === conversationId && this.state.revision >= revision;
  }

  close(): void {
    this.#closing.abort();
  }

  /** Runs nothing. Says whether a turn is due: the first, or one that is under way elsewhere. */
  async read(): Promise<boolean> {
    const readFor = this.visitorSession.saved.get()?.visitor;
    const thread = (await (await this.#call(`/threads/${this.id}`)).json()) as Thread;
    ({ messages: this.messages, state: this.state, ratings: this.ratings = [] } = thread);
    this.#readFor = readFor;
    this.isUnsettled = thread.busy;
    this.onChange();
    return thread.busy || !thread.messages.length;
  }

  /** Wakil takes the same input once only, so a cut stream is simply asked for again. */
  async take(turn: Turn): Promise<void> {
    this.failed = false;
    this.isUnsettled ||= !!turn.message || turn.resume?.status === 'resolved';
    for (let attempt = 0; ; attempt++) {
      try {
        await this.#stream(turn);
        this.isUnsettled = !!this.waitingForPage;
        return;
      } catch (error) {
        if (error instanceof Refusal) {
          // An earlier attempt may have got through.
          this.isUnsettled &&= attempt > 0;
          throw error;
        }
        this.#fallBehind();
        const delay = RETRY_MS[attempt];
        if (!delay || isTimeout(error) || this.#closing.signal.aborted) throw error;
        await pause(delay);
        if (turn.message && this.#isForAnother) throw error;
      } finally {
        this.acceptedId = undefined;
      }
    }
  }

  /** One at a time, so that the last one given is the one that is kept. */
  rate(rating: Rating): Promise<void> {
    const rated = this.#lastRating.then(async () => {
      await this.#call(`/threads/${this.id}/ratings`, rating, 'PUT');
      this.ratings = [...this.ratings.filter(({ messageId }) => messageId !== rating.messageId), rating];
      this.onChange();
      this.visitorSession.touch();
    });
    this.#lastRating = rated.catch(() => undefined);
    return rated;
  }

  /** With a state that is behind, a snapshot replaces whatever half of a turn arrived. */
  #fallBehind(): void {
    this.state &&= { ...this.state, revision: -1 };
  }

  async #stream(turn: Turn): Promise<void> {
    const { message, isSecret, forPerson, resume } = turn;
    const input = {
      threadId: this.id,
      runId: mintId(),
      messages: message ? [message] : [],
      // Whether it is a secret was settled when it was typed.
      state: this.state && { ...this.state, expectsSecret: isSecret },
      forwardedProps: message && { seenInterruptId: this.cardIdAtStake ?? null, forPerson },
      resume: resume && [resume],
    };
    const seen = new Set<ChatEvent['type'] | 'explained'>();
    await readEvents(await this.#call('', input), (event) => {
      this.messages = applyEvent(this.messages, event);
      if (event.type === 'RUN_STARTED' || (event.type === 'MESSAGES_SNAPSHOT' && seen.size <= 1))
        this.#show(turn);
      if (event.type === 'STATE_SNAPSHOT') this.state = event.snapshot;
      if (event.type === 'TEXT_MESSAGE_START' && event.metadata?.errorCode) seen.add('explained');
      if (event.type === 'RUN_ERROR') this.failed = !seen.has('explained');
      seen.add(event.type);
      this.onChange();
    });
    // A turn that broke off after a write says so, and had stored the message before it wrote.
    if (seen.has('STATE_SNAPSHOT') || seen.has('explained')) turn.onStored?.();
    else if (message) this.#fallBehind();
    // Only Wakil knows whether the message belongs after a snapshot: not after a logout's.
    if (message && seen.has('MESSAGES_SNAPSHOT')) await this.read();
  }

  #show({ message, isSecret }: Turn): void {
    this.acceptedId = message?.id;
    if (message && !this.messages.some(({ id }) => id === message.id))
      this.messages = [...this.messages, isSecret ? { ...message, content: MASK } : message];
  }

  #call(path: string, body?: object, method?: 'PUT'): Promise<Response> {
    return this.visitorSession.call(() => `conversations/${this.visitorSession.agentId}${path}`, {
      body,
      method,
      signal: this.#closing.signal,
    });
  }
}
