import type { Card, Language, Rating, ThreadChange } from '@wakil/contracts';
import type { PageFunctions } from '../page/page-functions';
import type { ChatActions, ChatView, Delivery, FormOutcome, FrameState } from '../view/chat-view';
import { resumeFor } from './answers';
import { ChangeWatch } from './change-watch';
import { Draft } from './draft';
import { postForm } from './forms';
import { Outbox } from './outbox';
import { type Owner, ownerNow } from './owner';
import { ProviderLogin } from './provider-login';
import { refusedWith } from './request';
import { ThreadRunner } from './thread-runner';
import { expectsNews, ThreadSummary } from './thread-summary';
import { VisitorCount } from './visitor-count';
import { mintId, type VisitorSession } from './visitor-session';

/** One tab's conversation: what it shows, and what the visitor, the page and the other tabs do to it. */
export class Chat implements ChatActions {
  logIn?: () => void;
  readonly #runner: ThreadRunner;
  readonly #outbox: Outbox;
  readonly #draft: Draft;
  readonly #summary: ThreadSummary;
  readonly #watch: ChangeWatch;
  readonly #visitors = new VisitorCount();
  #changes = Promise.resolve();
  #login?: ProviderLogin;
  #heard?: string;
  #isOpen = false;

  constructor(
    private readonly visitorSession: VisitorSession,
    functions: PageFunctions,
    private readonly onChange: () => void,
  ) {
    this.#outbox = new Outbox(visitorSession, onChange);
    this.#draft = new Draft(visitorSession);
    this.#summary = new ThreadSummary(visitorSession);
    this.#watch = new ChangeWatch(visitorSession, (latest) => this.#hear(latest));
    this.#runner = new ThreadRunner(visitorSession, functions, this.#outbox, onChange, () => {
      this.#settle();
      this.#watch.check();
    });
    this.#summary.stored.watch(() => this.#resume());
    document.addEventListener('visibilitychange', () => this.#settle());
    visitorSession.saved.watch(() => {
      const { thread } = this.#runner;
      this.#outbox.setUnplaced(false);
      if (!thread) this.#settle();
      else if (thread.id !== visitorSession.saved.get()?.threadId) this.#leaveThread();
      else this.#runner.load(this.#outbox.hasOwn);
    });
  }

  get view(): Omit<ChatView, 'language' | 'actions'> & FrameState {
    const { thread, trouble, pending, endNotice } = this.#runner;
    const { shown: messages = [], state, failed, ratings } = thread ?? {};
    // The last page's text waits for Wakil's word on who is here, unless Wakil cannot be asked.
    const isVerified = !!state || !!trouble;
    const unsent = this.#outbox.shown(thread, isVerified);
    const deliveries: Record<string, Delivery> = {};
    for (const { id, delivery } of unsent)
      if (trouble?.work && delivery === 'waiting') deliveries[id] = 'failed';
      else if (id !== thread?.acceptedId) deliveries[id] = delivery;
    const hasFailed = Object.values(deliveries).includes('failed');
    return {
      messages: [...messages, ...unsent.filter(({ id }) => !messages.some((other) => other.id === id))],
      deliveries,
      draft: isVerified ? this.#draft.restored(thread) : undefined,
      ratings,
      busy: pending > 0 && !trouble?.isPassing,
      notice:
        trouble?.notice ?? this.#login?.notice ?? (hasFailed ? 'notSent' : failed ? 'failed' : undefined),
      isReplying: !!thread?.acceptedId,
      isAnswering: this.#isAnswering,
      endNotice: endNotice.shownWith(state),
      canRetry: !!trouble?.work || (hasFailed && !trouble),
      loggedIn: state?.loggedIn,
      isLoginRejected: !!state?.loginForm,
      expectsSecret: state?.expectsSecret,
      handoff: state?.handoff,
      unread: this.#isOpen ? 0 : (this.#summary.get()?.unread ?? 0),
      visitor: this.#visitor,
    };
  }

  get #isAnswering(): boolean {
    return this.#runner.pending > 0 && !!this.#runner.thread?.isUnsettled;
  }

  get #visitor(): number {
    const { thread, trouble } = this.#runner;
    const stay = thread?.state ? { ...thread.state, threadId: thread.id } : trouble && this.#summary.get();
    return this.#visitors.at(this.visitorSession.saved.get()?.id, stay);
  }

  get #owner(): Owner {
    return ownerNow(this.visitorSession, this.#runner.thread?.state ?? this.#summary.get());
  }

  /** A conversation in which something has yet to be sent, answered, or read, is never left behind. */
  get #isIdle(): boolean {
    const summary = this.#summary.get();
    return (
      this.visitorSession.isIdle && !summary?.expectsNews && !summary?.unread && !this.#outbox.all.length
    );
  }

  /** Open, it shows the thread, and starts it if it is new. */
  setOpen(isOpen: boolean): void {
    const runner = this.#runner;
    const isFirst = !runner.wasOpened;
    this.#isOpen = isOpen;
    runner.wasOpened ||= isOpen;
    this.#outbox.tidy();
    if (!isOpen) this.#resume();
    else if (this.#isIdle) this.restart();
    else {
      if (this.#summary.get()?.unread) this.visitorSession.touch();
      if (isFirst || (!runner.thread?.state && !runner.pending)) runner.load();
    }
    this.#settle();
  }

  /** For an agent whose visitors log in at its provider. */
  offerProvider(language: Language): void {
    const goOn = () => {
      const card = this.#runner.thread?.waitingForLogin;
      this.#clearNotices();
      if (card) this.decide(card, true);
      else void this.changeVisitor(() => Promise.resolve());
    };
    this.logIn = () => {
      this.#login?.stop();
      this.#login = new ProviderLogin(this.visitorSession, this.onChange);
      const { state, waitingForLogin } = this.#runner.thread ?? {};
      // A flow's card still waits if the page was reloaded during the login.
      if (state?.loggedIn && !waitingForLogin?.runId) goOn();
      else void this.#login.start(language, goOn);
      this.onChange();
    };
  }

  /** Not during a turn, whose receipt would be lost. */
  restart(): void {
    if (this.#isAnswering) return;
    this.#clearNotices();
    this.#newThread();
    this.#runner.load();
  }

  /** Whoever was here may be gone afterwards, so their messages leave the screen first. */
  async changeVisitor(change: () => Promise<void>): Promise<void> {
    const [runner, outbox, visitorSession] = [this.#runner, this.#outbox, this.visitorSession];
    const wasShown = runner.isInUse;
    outbox.setUnplaced(false);
    // With no session, nothing says whose text it is.
    if (!visitorSession.saved.get()) {
      for (const { id } of outbox.all) outbox.remove(id);
      this.#draft.clear();
      this.#visitors.leave();
    }
    runner.wasLoggedIn = false;
    runner.drop();
    const changed = this.#changes.then(() => {
      const changing = change();
      // A logout has forgotten the session by now, however long Wakil takes to answer.
      this.#forgetSession();
      return changing;
    });
    const announce = () => {
      // Not a use: a site that identifies on every page would keep one thread going for ever.
      visitorSession.announce();
      this.#forgetSession();
    };
    runner.restartAfter((this.#changes = changed.then(announce, announce)));
    if (wasShown) runner.load();
    await changed;
  }

  send = (content: string): Promise<boolean> =>
    new Promise((resolve) => {
      const runner = this.#runner;
      this.#clearNotices();
      if (this.#isIdle) this.#newThread();
      const known = { owner: this.#owner, seenCardId: this.#draft.seenCardId(runner.thread) };
      this.#outbox.add(content, runner.thread, known, resolve);
      runner.sendUnsent(true);
    });

  keepDraft = (text: string): void => this.#draft.keep(text, this.#visitor, this.#owner, this.#runner.thread);

  sendNow = (id: string): void => {
    this.#outbox.change(id, { seenCardId: this.#runner.thread?.cardIdAtStake });
    this.#runner.sendUnsent(true);
  };

  remove = (id: string): void => {
    this.#outbox.remove(id);
    this.#runner.load();
  };

  decide = (card: Card, approved: boolean): void => {
    this.#clearNotices();
    this.#runner.answer(resumeFor(card, approved));
  };

  submit = async (card: Card, args: object, isSecondStep: boolean): Promise<FormOutcome> => {
    try {
      const outcome = await postForm(this.visitorSession, card, args, isSecondStep);
      if (!outcome.refusal && !outcome.secondStep) this.decide(card, true);
      return outcome;
    } catch (error) {
      if (refusedWith(error, 'unauthenticated')) this.#runner.load();
      throw error;
    }
  };

  rate = async (rating: Rating): Promise<void> => this.#runner.thread?.rate(rating);

  retry = (): void => this.#runner.retry();

  /** With the panel closed, Wakil is asked only while news may come, or a message waits to be sent. */
  #resume(): void {
    if ((this.#summary.get()?.expectsNews || this.#outbox.all.length) && !this.#runner.isInUse)
      this.#runner.load();
    this.onChange();
  }

  /** Reads the thread if it has changed. If that fails, the watch's next check tries again. */
  #hear(latest: ThreadChange | undefined): void {
    const { thread, pending, trouble } = this.#runner;
    const change = JSON.stringify(latest);
    if (!thread || pending) return;
    if (!this.visitorSession.saved.get()) this.#leaveThread();
    else if (latest && change !== this.#heard && !thread.has(latest)) {
      this.#heard = change;
      this.#runner.refresh(() => setTimeout(() => (this.#heard = undefined), 2000));
    }
    // The tab in which it was typed may have been closed.
    else if (this.#watch.isLeading && !trouble && this.#outbox.next(thread)) this.#runner.sendUnsent();
  }

  /** Brings the draft, the unread mark and the watch up to date. */
  #settle(): void {
    const { thread, pending, wasOpened } = this.#runner;
    this.#draft.tidy(this.#visitor, this.#owner, thread);
    if (thread && !pending) this.#summary.note(thread, this.#isOpen && !document.hidden);
    this.#watch.follow(wasOpened || expectsNews(thread?.state) ? thread?.state?.conversationId : undefined);
    this.onChange();
  }

  #clearNotices(): void {
    this.#runner.endNotice.clear();
    if (this.#login) this.#login.notice = undefined;
  }

  #forgetSession(): void {
    this.#outbox.tidy();
    this.#settle();
  }

  #leaveThread(): void {
    this.#outbox.tidy();
    this.#runner.drop();
    if (this.#runner.wasOpened) this.#runner.load();
  }

  #newThread(): void {
    for (const { id } of this.#outbox.all) this.#outbox.remove(id);
    this.#runner.drop();
    this.visitorSession.touch({ threadId: mintId() });
  }
}
