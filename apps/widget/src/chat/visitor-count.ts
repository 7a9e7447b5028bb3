import type { ThreadCopy } from './thread';

/** Counts the visitors of this tab. One has left when the session is another, the login is over, or the thread names another conversation. */
export class VisitorCount {
  private count = 0;
  private sessionId?: string;
  private last?: { threadId: string; conversationId?: string; loggedIn: boolean };

  at(sessionId: string | undefined, thread: ThreadCopy | undefined): number {
    if (this.sessionId && this.sessionId !== sessionId) this.count++;
    this.sessionId = sessionId;
    if (thread?.state) {
      const { last } = this;
      const { conversationId, loggedIn } = thread.state;
      const isOther = last?.conversationId && last.conversationId !== conversationId;
      if (last?.threadId === thread.id && (isOther || (last.loggedIn && !loggedIn))) this.count++;
      this.last = { threadId: thread.id, conversationId, loggedIn };
    }
    return this.count;
  }
}
