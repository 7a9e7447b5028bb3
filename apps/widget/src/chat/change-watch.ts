import type { ThreadChange } from '@wakil/contracts';
import { backoffMs, pause } from './backoff';
import { readEvents } from './read-events';
import { Stored } from './stored';
import { mintId, type VisitorSession } from './visitor-session';

const RENEW_MS = 4000;
const LEASE_MS = 10_000;

/**
 * Hears of what an operator or a timer does to the thread. A browser has six connections to a server, so only one tab
 * holds the stream, and tells the others. That is the last one to come into sight: a hidden tab may be frozen.
 */
export class ChangeWatch {
  readonly #tab = mintId();
  readonly #lease: Stored<{ tab: string; until: number }>;
  readonly #latest: Stored<ThreadChange>;
  #conversationId?: string;
  #stream?: AbortController;
  #timer?: number;

  /** `onCheck` is called at each change, and every few seconds with the last one. */
  constructor(
    private readonly visitorSession: VisitorSession,
    private readonly onCheck: (latest: ThreadChange | undefined) => void,
  ) {
    this.#lease = new Stored('localStorage', `${visitorSession.saved.key}:watcher`);
    this.#latest = new Stored('localStorage', `${visitorSession.saved.key}:change`);
    this.#lease.watch(() => this.check());
    this.#latest.watch(() => this.check());
    // A page that is left is hidden first.
    document.addEventListener('visibilitychange', () => this.#restart());
    addEventListener('online', () => this.isLeading && this.#restart());
  }

  get isLeading(): boolean {
    return !!this.#stream;
  }

  /** With none, it stops. A stream follows one visitor's stay, so each conversation needs its own. */
  follow(conversationId: string | undefined): void {
    if (conversationId === this.#conversationId) return;
    this.#conversationId = conversationId;
    this.#restart();
  }

  #restart(): void {
    this.#hangUp();
    clearInterval(this.#timer);
    this.#timer = undefined;
    if (this.#conversationId && !document.hidden) {
      this.#timer = window.setInterval(() => this.check(true), RENEW_MS);
      this.#lead();
    } else if (this.#lease.get()?.tab === this.#tab) this.#lease.set();
  }

  check(renews = false): void {
    if (!this.#timer) return;
    const { tab, until = 0 } = this.#lease.get() ?? {};
    if (until < Date.now() || (tab === this.#tab && (renews || !this.#stream))) this.#lead();
    else if (tab !== this.#tab) this.#hangUp();
    this.onCheck(this.#latest.get());
  }

  #lead(): void {
    this.#lease.set({ tab: this.#tab, until: Date.now() + LEASE_MS });
    if (!this.#stream) void this.#listen((this.#stream = new AbortController()).signal);
  }

  #hangUp(): void {
    this.#stream?.abort();
    this.#stream = undefined;
  }

  async #listen(signal: AbortSignal): Promise<void> {
    const { visitorSession } = this;
    for (let failures = 0; !signal.aborted && visitorSession.saved.get(); failures++) {
      try {
        const response = await visitorSession.call(
          ({ threadId }) => `conversations/${visitorSession.agentId}/threads/${threadId}/changes`,
          { signal },
        );
        await readEvents(response, (event) => {
          if (event.type !== 'CUSTOM' || event.name !== 'wakil.changed') return;
          failures = 0;
          this.#latest.set(event.value);
          this.onCheck(event.value);
        });
      } catch {
        // However a stream ends, the next one begins with how the thread stands.
        await pause(backoffMs(failures, 1000, 20_000));
      }
    }
  }
}
