import type { Card, ThreadChange } from '@wakil/contracts';
import type { PageFunctions } from '../page/page-functions';
import type { ChatActions, ChatView, FormOutcome, FrameState, Notice } from '../view/chat-view';
import { resumeFor } from './answers';
import { pause } from './backoff';
import { ChangeWatch } from './change-watch';
import { StoredEndNotice } from './end-notice';
import { postForm } from './forms';
import { LoginExpiry } from './login-expiry';
import { performRun } from './perform-run';
import { Refusal, refusedWith } from './request';
import { ThreadCopy, type Turn } from './thread';
import { ThreadSummary } from './thread-summary';
import { VisitorCount } from './visitor-count';
import { mintId, type VisitorSession } from './visitor-session';

type ThreadTask = (thread: ThreadCopy) => Promise<void>;

function noticeFor(error: unknown): Notice {
  if (refusedWith(error, 'rate_limited')) return 'tooFast';
  if (refusedWith(error, 'request_too_large', 'invalid_request')) return 'tooLong';
  return error instanceof Refusal ? 'failed' : 'offline';
}

/** Drives one tab's conversation, one piece of work at a time. */
export class Chat implements ChatActions {
  private thread?: ThreadCopy;
  private queue = Promise.resolve(true);
  private changes = Promise.resolve();
  private pending = 0;
  private trouble?: { notice: Notice; work?: ThreadTask; visitor: number };
  private readonly visitors = new VisitorCount();
  private readonly loginExpiry: LoginExpiry;
  private readonly endNotice: StoredEndNotice;
  private readonly summary: ThreadSummary;
  private readonly watch: ChangeWatch;
  private heard?: string;
  private wasLoggedIn = false;
  private isOpen = false;
  /** Until the chat is opened on this page, it is only read. */
  private wasOpened = false;

  constructor(
    private readonly visitorSession: VisitorSession,
    private readonly functions: PageFunctions,
    private readonly onChange: () => void,
  ) {
    this.endNotice = new StoredEndNotice(visitorSession.saved.key);
    this.summary = new ThreadSummary(visitorSession);
    this.summary.stored.watch(() => this.resume());
    this.watch = new ChangeWatch(visitorSession, (latest) => this.hear(latest));
    document.addEventListener('visibilitychange', () => this.settle());
    this.loginExpiry = new LoginExpiry(visitorSession, (isFirst) => {
      if (!this.thread && !this.pending && !this.trouble) return;
      // Also if Wakil cannot be reached.
      if (isFirst) this.drop();
      void this.load();
    });
    visitorSession.saved.watch(() => {
      this.onChange();
      if (!this.thread) return;
      if (this.thread.id !== visitorSession.saved.get()?.threadId) this.leaveThread();
      else void this.load();
    });
  }

  get view(): Omit<ChatView, 'language' | 'actions'> & FrameState {
    const { messages = [], state, failed } = this.thread ?? {};
    const { visitor } = this;
    if (this.trouble?.visitor !== visitor) this.trouble = undefined;
    return {
      messages,
      busy: this.pending > 0,
      notice: this.trouble?.notice ?? (failed ? 'failed' : undefined),
      isAnswering: this.isAnswering,
      endNotice: this.endNotice.shownWith(state),
      canRetry: !!this.trouble?.work,
      loggedIn: state?.loggedIn,
      expectsSecret: state?.expectsSecret,
      handoff: state?.handoff,
      unread: this.isOpen ? 0 : (this.summary.get()?.unread ?? 0),
      visitor,
    };
  }

  private get isAnswering(): boolean {
    return this.pending > 0 && !!this.thread?.isUnsettled;
  }

  private get visitor(): number {
    return this.visitors.at(this.visitorSession.saved.get()?.id, this.thread);
  }

  /** A conversation in which a person has yet to answer, or to be read, is never left behind. */
  private get isIdle(): boolean {
    const { handoff, unread } = this.summary.get() ?? {};
    return this.visitorSession.isIdle && !handoff && !unread;
  }

  /** Open, it shows the thread, and starts it if it is new. */
  setOpen(isOpen: boolean): void {
    const isFirst = !this.wasOpened;
    this.isOpen = isOpen;
    this.wasOpened ||= isOpen;
    if (!isOpen) this.resume();
    else if (this.isIdle) this.restart();
    else {
      if (this.summary.get()?.unread) this.visitorSession.touch();
      if (isFirst || (!this.thread && !this.pending)) void this.load();
    }
    this.settle();
  }

  /** Not during a turn, whose receipt would be lost. */
  restart(): void {
    if (this.isAnswering) return;
    this.endNotice.clear();
    this.newThread();
    void this.load();
  }

  /** Whoever was here may be gone afterwards, so their messages leave the screen first. */
  async changeVisitor(change: () => Promise<void>): Promise<void> {
    const wasShown = !!this.thread || this.pending > 0;
    this.wasLoggedIn = false;
    this.drop();
    const changed = this.changes.then(() => {
      const changing = change();
      // A logout has forgotten the session by now, however long Wakil takes to answer.
      this.onChange();
      return changing;
    });
    // Not a use: a site that identifies on every page would keep one thread going for ever.
    const announce = () => this.visitorSession.announce();
    this.changes = changed.then(announce, announce);
    this.queue = this.changes.then(() => true);
    if (wasShown) void this.load();
    await changed;
  }

  send = (content: string): Promise<boolean> => {
    this.endNotice.clear();
    if (this.isIdle) this.newThread();
    const message = { id: mintId(), role: 'user' as const, content };
    const { visitor, changes } = this;
    const isSecret = this.thread?.state?.expectsSecret;
    // A message that waits for its turn must not be sent as the next visitor's.
    const isOwn = () => visitor === this.visitor && changes === this.changes;
    return this.enqueue((thread) => this.take(thread, { message, isSecret }), isOwn);
  };

  decide = (card: Card, approved: boolean): void => {
    const resume = resumeFor(card, approved);
    const shownIn = this.thread;
    this.endNotice.clear();
    void this.enqueue((thread) =>
      thread === shownIn ? this.take(thread, { resume }) : this.catchUp(thread),
    );
  };

  submit = async (card: Card, args: object, isSecondStep: boolean): Promise<FormOutcome> => {
    try {
      const outcome = await postForm(this.visitorSession, card, args, isSecondStep);
      if (!outcome.refusal && !outcome.secondStep) this.decide(card, true);
      return outcome;
    } catch (error) {
      if (refusedWith(error, 'unauthenticated')) void this.load();
      throw error;
    }
  };

  retry = (): void => {
    if (this.trouble?.work) void this.enqueue(this.trouble.work);
  };

  /** With the panel closed, Wakil is asked only while a person may answer. */
  private resume(): void {
    if (this.summary.get()?.handoff && !this.thread && !this.pending) void this.load();
    this.onChange();
  }

  /** Reads the thread if it has changed. If that fails, the watch's next check tries again. */
  private hear(latest: ThreadChange | undefined): void {
    const { thread } = this;
    const change = JSON.stringify(latest);
    if (!thread || this.pending) return;
    if (!this.visitorSession.saved.get()) this.leaveThread();
    if (!latest || change === this.heard || thread.has(latest)) return;
    this.heard = change;
    this.queue = this.queue.then(async () => {
      try {
        if (await thread.read()) void this.load();
        else if (thread.waitingForPage || thread.state?.loggedIn !== this.wasLoggedIn) void this.load();
      } catch {
        this.heard = undefined;
      }
      this.settle();
      return true;
    });
  }

  private leaveThread(): void {
    this.drop();
    if (this.wasOpened) void this.load();
  }

  /** Brings the unread mark and the watch up to date, once no turn is under way. */
  private settle(): void {
    const { thread } = this;
    if (thread && !this.pending) this.summary.note(thread, this.isOpen && !document.hidden);
    const { conversationId, handoff } = thread?.state ?? {};
    this.watch.follow(this.wasOpened || handoff ? conversationId : undefined);
    this.onChange();
  }

  private load(): Promise<boolean> {
    return this.enqueue((thread) => this.catchUp(thread));
  }

  private async catchUp(thread: ThreadCopy): Promise<void> {
    const isDue = await thread.read();
    if (isDue && (this.wasOpened || thread.messages.length)) await thread.take({});
    this.followLogin(thread);
    await this.servePage(thread);
  }

  private async take(thread: ThreadCopy, turn: Turn): Promise<void> {
    const wasLoggedIn = thread.state?.loggedIn;
    await thread.take(turn);
    if (thread.state?.loggedIn !== wasLoggedIn) this.followLogin(thread);
    await this.servePage(thread);
    this.visitorSession.touch();
  }

  /** If it fails, the conversation's next read asks again. */
  private followLogin({ state }: ThreadCopy): void {
    if (this.wasLoggedIn && !state?.loggedIn) this.endNotice.set('loginEnded');
    this.wasLoggedIn = !!state?.loggedIn;
    this.loginExpiry.follow(this.wasLoggedIn).catch(() => undefined);
  }

  private async servePage(thread: ThreadCopy): Promise<void> {
    for (let last; ;) {
      const { runId, interruptId } = thread.waitingForPage ?? {};
      if (!runId || !interruptId || thread.failed) return;
      // Still waiting after a resume: another tab has it, or had it until a reload.
      if (runId === last) await pause(1000);
      else await performRun(this.visitorSession, this.functions, (last = runId));
      await thread.take({ resume: { interruptId, status: 'resolved' } });
    }
  }

  /** Resolves to false if Wakil refused the work, or it was no longer wanted. */
  private enqueue(work: ThreadTask, isWanted = () => true): Promise<boolean> {
    this.pending++;
    this.trouble = undefined;
    this.onChange();
    return (this.queue = this.queue
      .then(() => isWanted() && this.attempt(work))
      .finally(() => {
        this.pending--;
        this.settle();
        this.watch.check();
      }));
  }

  private async attempt(work: ThreadTask, mayReopen = true): Promise<boolean> {
    let thread;
    try {
      const { threadId } = await this.visitorSession.session();
      if (this.thread?.id !== threadId) {
        this.noteInterruption();
        this.thread = new ThreadCopy(this.visitorSession, threadId, this.onChange);
      }
      await work((thread = this.thread));
    } catch (error) {
      if (thread && thread !== this.thread) return true;
      if (mayReopen && refusedWith(error, 'unauthenticated')) return this.attempt(work, false);
      const isRefused = error instanceof Refusal;
      this.trouble = {
        notice: noticeFor(error),
        visitor: this.visitor,
        work: isRefused && thread?.messages.length ? undefined : work,
      };
      return !!this.trouble.work;
    }
    return true;
  }

  private newThread(): void {
    this.drop();
    this.visitorSession.touch({ threadId: mintId() });
  }

  private noteInterruption(): void {
    if (this.thread?.isUnsettled) this.endNotice.set('interrupted', this.thread.state?.conversationId);
  }

  private drop(): void {
    this.noteInterruption();
    this.thread?.close();
    this.thread = this.trouble = undefined;
    this.settle();
  }
}
