import type { ChatState, TextMessage } from '@wakil/contracts';
import type { Delivery } from '../view/chat-view';
import { isWithPerson } from '../view/handoff';
import { mayBeSecret } from './may-be-secret';
import { hasLostSession, isHere, type Owner, ownerNow } from './owner';
import { StoredList } from './stored-list';
import { MASK, type ThreadCopy } from './thread';
import { mintId, type VisitorSession } from './visitor-session';

/** After this long a message goes only when the visitor says so, since they may no longer mean it. */
const STALE_MS = 3_600_000;

export interface Unsent {
  id: string;
  /** A secret's is never stored, so it is gone after a reload. */
  content?: string;
  /** It was typed in the masked field. */
  isSecret?: boolean;
  /** It was typed while a person had the conversation. */
  forPerson?: boolean;
  /** It is a secret, or waits behind one, which another tab would overtake. */
  isOfTab?: boolean;
  at: number;
  owner: Owner;
  /** The card that waited when the visitor began to type it. */
  seenCardId?: string;
  /** Wakil was reached, and did not take it. */
  hasFailed?: boolean;
}

/** Hears that a message has left the outbox: with false if Wakil refused it as it is written. */
type OnEnd = (isDone: boolean) => void;

const needsVisitor = ({ hasFailed, at }: Unsent) => !!hasFailed || Date.now() - at > STALE_MS;

/**
 * The messages that Wakil has not yet stored, for all tabs. Any tab sends only the oldest, and Wakil takes it once, so
 * they arrive in order with no lock.
 */
export class Outbox {
  readonly #shared: StoredList<Unsent>;
  /** What only this tab sends. Of a secret it holds the place, to say after a reload that it was not sent. */
  readonly #secrets: StoredList<Unsent>;
  /** What was typed on this page. `isUnplaced`: before Wakil had said whose conversation this is. */
  readonly #typed = new Map<string, { content: string; isUnplaced: boolean; onEnd: OnEnd }>();

  constructor(
    private readonly visitorSession: VisitorSession,
    onChange: () => void,
  ) {
    const prefix = `${visitorSession.saved.key}:unsent:`;
    this.#shared = new StoredList('localStorage', prefix);
    this.#secrets = new StoredList('sessionStorage', prefix);
    addEventListener('storage', ({ key }) => key?.startsWith(prefix) && onChange());
  }

  get all(): Unsent[] {
    return [...this.#shared.all(), ...this.#secrets.all()].sort(
      (one, other) => one.at - other.at || one.id.localeCompare(other.id),
    );
  }

  get hasOwn(): boolean {
    return this.#typed.size > 0;
  }

  add(
    content: string,
    thread: ThreadCopy | undefined,
    known: Pick<Unsent, 'owner' | 'seenCardId'>,
    onEnd: OnEnd,
  ): void {
    const { shown = [], state } = thread ?? {};
    for (const unsent of this.all) if (!this.#contentOf(unsent)) this.remove(unsent.id);
    const [id, isSecret] = [mintId(), state?.expectsSecret];
    const at = Math.max(Date.now(), (this.all.at(-1)?.at ?? 0) + 1);
    this.#typed.set(id, { content, isUnplaced: !state?.conversationId, onEnd });
    const isStored = !isSecret && !mayBeSecret(content, shown);
    this.#put({
      ...known,
      id,
      at,
      isSecret,
      forPerson: isWithPerson(state?.handoff),
      isOfTab: !isStored || this.#secrets.all().length > 0,
      content: isStored ? content : undefined,
    });
  }

  /** The message whose turn it is. `insists`: the visitor has asked, so one that has failed goes too. */
  next(thread: ThreadCopy, insists?: boolean): (Unsent & { content: string }) | undefined {
    const waiting = this.#ownedIn(thread.state);
    const [first] = waiting;
    const content = first && this.#contentOf(first);
    if (!content || isHeld(waiting, thread) || (needsVisitor(first) && !insists)) return undefined;
    return { ...first, content };
  }

  /** As bubbles. `isVerified` is false while it is open whether the last page's visitor is still here. */
  shown(thread: ThreadCopy | undefined, isVerified: boolean): (TextMessage & { delivery: Delivery })[] {
    const waiting = this.#ownedIn(thread?.state).filter(
      ({ id }) => isVerified || this.#typed.get(id)?.isUnplaced,
    );
    const usual = thread && isHeld(waiting, thread) ? 'held' : 'waiting';
    return waiting.map((unsent) => {
      const content = this.#contentOf(unsent);
      return {
        id: unsent.id,
        role: 'user',
        content: (!unsent.isSecret && content) || MASK,
        delivery: !content ? 'lost' : needsVisitor(unsent) ? 'failed' : usual,
      };
    });
  }

  change(id: string, change: Partial<Unsent>): void {
    const unsent = this.all.find((other) => other.id === id);
    if (unsent) this.#put({ ...unsent, ...change });
  }

  /** A message goes back into the field that it came from. If its page is gone, it stays as failed. */
  refuse(id: string): void {
    const typed = this.#typed.get(id);
    if (typed) this.remove(id, false);
    else this.change(id, { hasFailed: true });
  }

  remove(id: string, isDone = true): void {
    for (const list of [this.#shared, this.#secrets]) list.remove(id);
    this.#typed.get(id)?.onEnd(isDone);
    this.#typed.delete(id);
  }

  /** Whether what was typed on this page belongs to whoever Wakil next says is here. */
  setUnplaced(isUnplaced: boolean): void {
    for (const typed of this.#typed.values()) typed.isUnplaced = isUnplaced;
  }

  /** Forgets the messages of a session that is gone, and with a thread that is up to date, those that are done with. */
  tidy(thread?: ThreadCopy): void {
    const { visitorSession } = this;
    const state = thread?.isStale ? undefined : thread?.state;
    for (const { id, owner } of this.all) {
      const typed = this.#typed.get(id);
      if (state && thread?.messages.some((message) => message.id === id)) this.remove(id);
      else if (!typed?.isUnplaced) {
        if (state ? !isHere(owner, visitorSession, state) : hasLostSession(owner, visitorSession))
          this.remove(id);
      } else if (state?.conversationId) {
        typed.isUnplaced = false;
        this.change(id, { owner: ownerNow(visitorSession, state) });
      }
    }
    const left = this.all.map(({ id }) => id);
    for (const id of this.#typed.keys()) if (!left.includes(id)) this.remove(id);
  }

  #ownedIn(state: ChatState | undefined): Unsent[] {
    return this.all.filter(
      ({ id, owner }) => !!this.#typed.get(id)?.isUnplaced || isHere(owner, this.visitorSession, state),
    );
  }

  #contentOf({ id, content }: Unsent): string | undefined {
    return content ?? this.#typed.get(id)?.content;
  }

  #put(unsent: Unsent): void {
    (unsent.isOfTab ? this.#secrets : this.#shared).put(unsent);
  }
}

/** A message cancels the card that waits. So they all wait for its answer, unless one was typed in sight of it. */
const isHeld = (waiting: Unsent[], { cardIdAtStake }: ThreadCopy) =>
  !!cardIdAtStake && !waiting.some(({ seenCardId }) => seenCardId === cardIdAtStake);
