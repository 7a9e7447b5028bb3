import type { OpenedSession, Session } from '@wakil/contracts';
import { refusedWith, request, requestJson, type RequestOptions } from './request';
import { Stored } from './stored';

const DAY_MS = 86_400_000;

interface SavedSession extends OpenedSession {
  threadId: string;
  usedAt: number;
  /** Changes when the visitor may have. */
  visitor?: string;
}

// Not `randomUUID`, which a page on plain HTTP lacks.
export const mintId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** The visitor's session and thread, which all of a site's tabs share. */
export class VisitorSession {
  readonly saved: Stored<SavedSession>;
  #opening?: Promise<SavedSession>;

  constructor(
    readonly url: string,
    readonly agentId: string,
  ) {
    this.saved = new Stored('localStorage', `wakil:${url}:${agentId}`);
  }

  get isIdle(): boolean {
    return Date.now() - (this.saved.get()?.usedAt ?? Infinity) > DAY_MS;
  }

  /** Opens a session if there is none. Tabs take turns, where the browser has locks. */
  session(): Promise<SavedSession> {
    const saved = this.saved.get();
    if (saved) return Promise.resolve(saved);
    const open = async () => this.saved.get() ?? (await this.#open());
    return (this.#opening ??= (async () =>
      isSecureContext ? navigator.locks.request(this.saved.key, open) : open())().finally(
      () => (this.#opening = undefined),
    ));
  }

  /** Notes a use, which also tells the other tabs to read the thread again. */
  touch(change: Partial<SavedSession> = {}): void {
    const saved = this.saved.get();
    if (saved) this.saved.set({ ...saved, usedAt: Date.now(), ...change });
  }

  /** Tells the other tabs that the visitor may have changed. */
  announce(): void {
    this.touch({ usedAt: this.saved.get()?.usedAt, visitor: mintId() });
  }

  /** A token that Wakil no longer knows is forgotten, so that the next call opens a new session. */
  async call(path: (saved: SavedSession) => string, options?: RequestOptions): Promise<Response> {
    const saved = await this.session();
    try {
      return await request(`${this.url}/v1/${path(saved)}`, { ...options, token: saved.token });
    } catch (error) {
      if (refusedWith(error, 'unauthenticated') && this.saved.get()?.id === saved.id) this.saved.set();
      throw error;
    }
  }

  post(step: 'login' | 'verify' | 'context' | 'identify' | 'oauth', body: object): Promise<Response> {
    return this.call(({ id }) => `sessions/${id}/${step}`, { body });
  }

  async read(): Promise<Session> {
    return (await (await this.call(({ id }) => `sessions/${id}`)).json()) as Session;
  }

  async #open(): Promise<SavedSession> {
    const opened = await requestJson<OpenedSession>(`${this.url}/v1/sessions`, {
      body: { agentId: this.agentId },
    });
    const saved = { ...opened, threadId: mintId(), usedAt: Date.now() };
    this.saved.set(saved);
    return saved;
  }
}
