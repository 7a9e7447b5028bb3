import { mayBeSecret } from './may-be-secret';
import { hasLostSession, isHere, type Owner } from './owner';
import { Stored } from './stored';
import type { ThreadCopy } from './thread';
import type { VisitorSession } from './visitor-session';

/** What stands in this tab's field, kept for its next page. */
export class Draft {
  readonly #stored: Stored<{ text: string; owner: Owner }>;
  #typed?: { text: string; visitor: number; isSecret: boolean; seenCardId?: string };

  constructor(private readonly visitorSession: VisitorSession) {
    this.#stored = new Stored('sessionStorage', `${visitorSession.saved.key}:draft`);
  }

  /** The last page's, if its visitor is still here and has typed nothing since. */
  restored(thread: ThreadCopy | undefined): string | undefined {
    const { text, owner } = this.#stored.get() ?? {};
    return !this.#typed && owner && isHere(owner, this.visitorSession, thread?.state) ? text : undefined;
  }

  /** The card that waited at the first key. Somebody who is typing may not have looked up since. */
  seenCardId(thread: ThreadCopy | undefined): string | undefined {
    return this.#typed ? this.#typed.seenCardId : thread?.cardIdAtStake;
  }

  keep(text: string, visitor: number, owner: Owner, thread: ThreadCopy | undefined): void {
    if (!text && !this.#typed) return;
    const isSecret = !!thread?.state?.expectsSecret || mayBeSecret(text, thread?.shown ?? []);
    this.#typed = text ? { text, visitor, isSecret, seenCardId: this.seenCardId(thread) } : undefined;
    this.#stored.set(text && !isSecret ? { text, owner } : undefined);
  }

  /** A draft follows its visitor into a new conversation, and goes when they do. */
  tidy(visitor: number, owner: Owner, thread: ThreadCopy | undefined): void {
    const [typed, visitorSession] = [this.#typed, this.visitorSession];
    const stored = this.#stored.get();
    if (!stored) return;
    const state = thread?.isStale ? undefined : thread?.state;
    if (typed?.visitor === visitor) {
      if (state) this.#stored.set({ ...stored, owner });
    } else if (
      typed ??
      (state ? !isHere(stored.owner, visitorSession, state) : hasLostSession(stored.owner, visitorSession))
    )
      this.clear();
  }

  clear(): void {
    this.#stored.set();
  }
}
