import type { ThreadCopy } from './thread';

/** Counts the visitors of this tab. One has left when the session is another, or the thread names another conversation. */
export class VisitorCount {
  private count = 0;
  private sessionId?: string;
  private last?: { threadId: string; conversationId?: string };

  at(sessionId: string | undefined, thread: ThreadCopy | undefined): number {
    if (this.sessionId && this.sessionId !== sessionId) this.count++;
    this.sessionId = sessionId;
    if (thread?.state) {
      const { last } = this;
      const { conversationId } = thread.state;
      if (last?.threadId === thread.id && last.conversationId && last.conversationId !== conversationId)
        this.count++;
      this.last = { threadId: thread.id, conversationId };
    }
    return this.count;
  }
}
