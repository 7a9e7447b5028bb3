import { cache } from '../api/cache';
import { signInNow, watchSignIn } from '../api/sign-in';

interface Text {
  /** Stays the same until the text has been sent, so that trying again cannot send it twice. */
  id: string;
  text: string;
}

export type Send = (text: string, id: string) => Promise<unknown>;

export interface DraftView {
  text: string;
  /** What has left the field, and is on its way. */
  sending: Text[];
  error?: unknown;
}

const PREFIX = 'wakil.studio.draft:';
const drafts = new Map<string, Draft>();
const emptyText = (): Text => ({ id: crypto.getRandomValues(new Uint32Array(3)).join('-'), text: '' });

/** What an operator writes in one box. It goes out in order while they type on, also if they leave the page. */
export class Draft {
  view: DraftView;
  private typed: Text;
  private sending: Text[] = [];
  private readonly listeners = new Set<() => void>();

  constructor(private readonly key: string) {
    this.typed = (JSON.parse(sessionStorage.getItem(key) ?? 'null') as Text | null) ?? emptyText();
    this.view = { text: this.typed.text, sending: [] };
  }

  watch = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  type(text: string): void {
    this.typed = { ...this.typed, text };
    this.show(this.view.error);
  }

  submit(send: Send): void {
    if (!this.typed.text.trim()) return;
    this.sending = [...this.sending, this.typed];
    this.typed = emptyText();
    this.show();
    if (this.sending.length === 1) void this.sendAll(send);
  }

  private async sendAll(send: Send): Promise<void> {
    try {
      for (let next; (next = this.sending[0]);) {
        await send(next.text, next.id);
        this.sending = this.sending.slice(1);
        void cache.invalidateQueries();
        this.show();
      }
    } catch (error) {
      [this.typed, this.sending] = [this.unsent, []];
      this.show(error);
      void cache.invalidateQueries();
    }
  }

  /** All that Wakil does not have yet. It goes back into the field after a failure or a reload. */
  private get unsent(): Text {
    const texts = [...this.sending, this.typed].flatMap(({ text }) => text || []);
    return { id: (this.sending[0] ?? this.typed).id, text: texts.join('\n') };
  }

  private show(error?: unknown): void {
    const { key, unsent } = this;
    if (unsent.text && drafts.get(key) === this) sessionStorage.setItem(key, JSON.stringify(unsent));
    else sessionStorage.removeItem(key);
    this.view = { text: this.typed.text, sending: this.sending, error };
    for (const listener of this.listeners) listener();
  }
}

const ownPrefix = () => `${PREFIX}${signInNow()?.account.id ?? ''}:`;

export function draftNamed(name: string): Draft {
  const key = ownPrefix() + name;
  const draft = drafts.get(key) ?? new Draft(key);
  drafts.set(key, draft);
  return draft;
}

/** Drafts go with the account that wrote them. */
function forgetOthers(): void {
  for (const key of [...Object.keys(sessionStorage), ...drafts.keys()])
    if (key.startsWith(PREFIX) && !key.startsWith(ownPrefix())) {
      sessionStorage.removeItem(key);
      drafts.delete(key);
    }
}
watchSignIn(forgetOthers);
forgetOthers();
