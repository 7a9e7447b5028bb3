import type { Resume } from '@wakil/contracts';
import type { PageFunctions } from '../page/page-functions';
import type { Notice } from '../view/chat-view';
import { backoffMs, pause } from './backoff';
import { StoredEndNotice } from './end-notice';
import { LoginExpiry } from './login-expiry';
import type { Outbox } from './outbox';
import { performRun } from './perform-run';
import { Refusal, refusedWith } from './request';
import { ThreadCopy, type Turn } from './thread';
import type { VisitorSession } from './visitor-session';

const FIRST_RETRY_MS = 6000;

type ThreadTask = (thread: ThreadCopy) => Promise<void>;

interface Trouble {
  notice: Notice;
  /** What Try again does. */
  work?: ThreadTask;
  /** The thread is read again by itself, and what waits is sent. */
  isPassing: boolean;
}

const isUnfit = (error: unknown) => refusedWith(error, 'request_too_large', 'invalid_request');

function noticeFor(error: unknown): Notice {
  if (refusedWith(error, 'rate_limited')) return 'tooFast';
  if (isUnfit(error)) return 'tooLong';
  return error instanceof Refusal ? 'failed' : 'offline';
}

/** Does one tab's work on its thread, a piece at a time, and tries again what could not reach Wakil. */
export class ThreadRunner {
  thread?: ThreadCopy;
  pending = 0;
  trouble?: Trouble;
  /** Until the chat is opened on this page, no conversation is started. */
  wasOpened = false;
  wasLoggedIn = false;
  readonly endNotice: StoredEndNotice;
  #queue = Promise.resolve();
  readonly #loginExpiry: LoginExpiry;
  #failures = 0;
  #retryTimer?: number;

  /** `onRest` is called when a piece of work has ended, or the thread has been dropped. */
  constructor(
    private readonly visitorSession: VisitorSession,
    private readonly functions: PageFunctions,
    private readonly outbox: Outbox,
    private readonly onChange: () => void,
    private readonly onRest: () => void,
  ) {
    this.endNotice = new StoredEndNotice(visitorSession.saved.key);
    this.#loginExpiry = new LoginExpiry(visitorSession, (isFirst) => {
      if (!this.isInUse) return;
      // Also if Wakil cannot be reached.
      if (isFirst) this.drop();
      this.load();
    });
  }

  get isInUse(): boolean {
    return !!this.thread || this.pending > 0 || !!this.trouble;
  }

  /** Reads the thread, and then sends what waits. */
  load(sends = true): void {
    this.#enqueue(sends ? this.#catchUpAndSend : (thread) => this.#catchUp(thread));
  }

  /** `insists`: the visitor has asked, so a message that has failed goes too. */
  sendUnsent(insists?: boolean): void {
    // Where the work before it has just failed, this would too.
    this.#enqueue(
      (thread) => this.#deliver(thread, insists),
      () => !this.trouble?.work,
    );
  }

  /** An answer that fails is sent again only if the visitor says so. */
  answer(resume: Resume): void {
    const shownIn = this.thread;
    let isTaken = false;
    this.#enqueue(async (thread) => {
      await (thread === shownIn && !isTaken ? this.#take(thread, { resume }) : this.#catchUp(thread));
      isTaken = true;
      await this.#deliver(thread);
    });
  }

  retry(): void {
    if (this.trouble?.work) this.#enqueue(this.trouble.work);
    this.sendUnsent(true);
  }

  /** Reads the thread with nothing to see meanwhile, and no word of a failure. */
  refresh(onFailure: () => void): void {
    const { thread } = this;
    this.#queue = this.#queue
      .then(async () => {
        if (!thread || thread !== this.thread) return;
        const isDue = await thread.read();
        if (isDue || thread.waitingForPage || thread.state?.loggedIn !== this.wasLoggedIn) this.load();
      })
      .catch(onFailure)
      .then(this.onRest);
  }

  /** Later work waits for this, and no longer for the dropped thread's. */
  restartAfter(change: Promise<void>): void {
    this.#queue = change;
  }

  drop(): void {
    this.#noteInterruption();
    this.thread?.close();
    this.thread = this.trouble = undefined;
    this.onRest();
  }

  readonly #catchUpAndSend: ThreadTask = async (thread) => {
    await this.#catchUp(thread);
    await this.#deliver(thread);
  };

  async #catchUp(thread: ThreadCopy): Promise<void> {
    const isDue = await thread.read();
    if (this.trouble?.isPassing) this.trouble = undefined;
    if (isDue && (this.wasOpened || thread.messages.length)) await thread.take({});
    this.#followLogin(thread);
    await this.#servePage(thread);
  }

  async #deliver(thread: ThreadCopy, insists?: boolean): Promise<void> {
    const { outbox } = this;
    for (let wasBehind = false; thread === this.thread;) {
      if (thread.isStale && outbox.all.length) await this.#catchUp(thread);
      outbox.tidy(thread);
      const { id, content, isSecret, forPerson } = outbox.next(thread, insists) ?? {};
      if (!id || !content) return;
      try {
        const message = { id, role: 'user' as const, content };
        await this.#take(thread, { message, isSecret, forPerson, onStored: () => outbox.remove(id) });
        wasBehind = false;
        // Still there, so its turn broke down. It is not tried again unasked.
        if (outbox.all.some((unsent) => unsent.id === id)) insists = false;
        outbox.change(id, { hasFailed: true });
      } catch (error) {
        if (isUnfit(error)) outbox.refuse(id);
        if (wasBehind || !refusedWith(error, 'conflict')) throw error;
        // A card waits that this tab has not been shown.
        wasBehind = true;
        await this.#take(thread, {});
      }
    }
  }

  async #take(thread: ThreadCopy, turn: Turn): Promise<void> {
    const wasLoggedIn = thread.state?.loggedIn;
    await thread.take(turn);
    if (thread.state?.loggedIn !== wasLoggedIn) this.#followLogin(thread);
    await this.#servePage(thread);
    this.visitorSession.touch();
  }

  /** If it fails, the conversation's next read asks again. */
  #followLogin({ state }: ThreadCopy): void {
    if (this.wasLoggedIn && !state?.loggedIn) this.endNotice.set('loginEnded');
    this.wasLoggedIn = !!state?.loggedIn;
    this.#loginExpiry.follow(this.wasLoggedIn).catch(() => undefined);
  }

  async #servePage(thread: ThreadCopy): Promise<void> {
    for (let last; ;) {
      const { runId, interruptId } = thread.waitingForPage ?? {};
      if (!runId || !interruptId || thread.failed) return;
      // Still waiting after a resume: another tab has it, or had it until a reload.
      if (runId === last) await pause(1000);
      else await performRun(this.visitorSession, this.functions, (last = runId));
      await thread.take({ resume: { interruptId, status: 'resolved' } });
    }
  }

  #enqueue(work: ThreadTask, isWanted = () => true, keepsTrouble = false): void {
    this.pending++;
    if (!keepsTrouble) this.trouble = undefined;
    this.onChange();
    this.#queue = this.#queue
      .then(() => (isWanted() ? this.#attempt(work) : undefined))
      .finally(() => {
        this.pending--;
        this.onRest();
      });
  }

  async #attempt(work: ThreadTask, mayReopen = true): Promise<void> {
    let thread;
    try {
      const { threadId } = await this.visitorSession.session();
      if (this.thread?.id !== threadId) {
        this.#noteInterruption();
        this.thread = new ThreadCopy(this.visitorSession, threadId, this.onChange);
      }
      await work((thread = this.thread));
      this.outbox.tidy(thread);
      this.#failures = 0;
    } catch (error) {
      if (thread && thread !== this.thread) return;
      if (mayReopen && refusedWith(error, 'unauthenticated')) {
        // Whoever is at this page has just typed it, and goes on in a new session.
        this.outbox.setUnplaced(true);
        await this.#attempt(work, false);
      } else this.#fail(error, work);
    }
  }

  #fail(error: unknown, work: ThreadTask): void {
    const notice = noticeFor(error);
    const hasUnsent = this.outbox.all.length > 0;
    const isFinal =
      error instanceof Refusal && !!this.thread?.messages.length && (!hasUnsent || isUnfit(error));
    const isPassing = (notice === 'offline' || notice === 'tooFast') && !isFinal;
    const trouble = (this.trouble = { notice, work: isFinal ? undefined : work, isPassing });
    clearTimeout(this.#retryTimer);
    if (!isPassing) return;
    const isCurrent = () => this.trouble === trouble;
    this.#retryTimer = window.setTimeout(
      () => isCurrent() && this.#enqueue(this.#catchUpAndSend, isCurrent, true),
      backoffMs(this.#failures++, FIRST_RETRY_MS),
    );
  }

  #noteInterruption(): void {
    if (this.thread?.isUnsettled) this.endNotice.set('interrupted', this.thread.state?.conversationId);
  }
}
