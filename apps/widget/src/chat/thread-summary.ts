import type { ChatMessage, ChatState, TextMessage } from '@wakil/contracts';
import { Stored } from './stored';
import type { ThreadCopy } from './thread';
import type { VisitorSession } from './visitor-session';

interface Summary extends Pick<ChatState, 'conversationId' | 'revision' | 'loggedIn'> {
  threadId: string;
  /** The last message that the visitor had in sight. */
  seenId?: string;
  unread: number;
  expectsNews?: boolean;
}

/** A person may write, or the agent may tell how a run has ended. */
export const expectsNews = (state: ChatState | undefined): boolean => !!(state?.handoff ?? state?.awaitsRun);

const isToVisitor = (message: ChatMessage): message is TextMessage => message.role === 'assistant';

/** How the thread stood when a tab last had it, so that a page can tell without asking Wakil. It holds no text. */
export class ThreadSummary {
  readonly stored: Stored<Summary>;

  constructor(private readonly visitorSession: VisitorSession) {
    this.stored = new Stored('localStorage', `${visitorSession.saved.key}:thread`);
  }

  get(): Summary | undefined {
    const summary = this.stored.get();
    return summary?.threadId === this.visitorSession.saved.get()?.threadId ? summary : undefined;
  }

  note({ id: threadId, state, messages }: ThreadCopy, isInSight: boolean): void {
    if (!state || threadId !== this.visitorSession.saved.get()?.threadId) return;
    const { conversationId, revision, loggedIn } = state;
    const stored = this.get();
    const before = stored?.conversationId === conversationId ? stored : undefined;
    // Another tab is ahead.
    if (before && before.revision > revision) return;
    const received = messages.filter(isToVisitor);
    const seenId = isInSight ? received.at(-1)?.id : before?.seenId;
    const seen = received.findIndex(({ id }) => id === seenId);
    // A greeting that nobody has looked at is no news.
    const unread = received.filter(({ metadata }, index) => (seen < 0 ? metadata?.byOperator : index > seen));
    this.stored.set({
      threadId,
      conversationId,
      revision,
      loggedIn,
      expectsNews: expectsNews(state),
      seenId,
      unread: unread.length,
    });
  }
}
