import type { ChatState } from '@wakil/contracts';

type Stay = Pick<ChatState, 'conversationId' | 'loggedIn'> & { threadId: string };

/** Counts the visitors of this tab. One has left when the session is another, the login is over, or the thread names another conversation. */
export class VisitorCount {
  #count = 0;
  #sessionId?: string;
  #last?: Stay;

  at(sessionId: string | undefined, stay: Stay | undefined): number {
    if (this.#sessionId && this.#sessionId !== sessionId) this.#count++;
    this.#sessionId = sessionId;
    if (stay) {
      const last = this.#last;
      const isOther = last?.conversationId && last.conversationId !== stay.conversationId;
      if (last?.threadId === stay.threadId && (isOther || (last.loggedIn && !stay.loggedIn))) this.#count++;
      this.#last = stay;
    }
    return this.#count;
  }

  leave(): void {
    this.#count++;
  }
}
