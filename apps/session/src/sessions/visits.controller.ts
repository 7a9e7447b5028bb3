import { Controller } from '@nestjs/common';
import type { Answer, Ask, VisitorView } from '@wakil/contracts';
import { Answers } from '@wakil/messaging';
import { Logouts } from '../logouts/logouts';
import { isLocked, stayIn, type StoredSession } from '../state/session-state';
import { noSuchSession, SessionStore } from '../storage/session-store';
import { Sessions } from './sessions';

/** What a conversation may ask. No answer holds more context than is visible. */
@Controller()
export class VisitsController {
  constructor(
    private readonly sessions: Sessions,
    private readonly store: SessionStore,
    private readonly logouts: Logouts,
  ) {}

  @Answers('session.open')
  open({ agentId, channel }: Ask<'session.open'>): Promise<string> {
    return this.sessions.openForChat(agentId, channel);
  }

  @Answers('session.view')
  async view({ sessionId }: Ask<'session.view'>): Promise<VisitorView> {
    return this.viewOf(await this.find(sessionId));
  }

  @Answers('session.account')
  async account({ sessionId }: Ask<'session.account'>): Promise<Answer<'session.account'>> {
    const session = await this.find(sessionId);
    return { view: this.viewOf(session), account: session.state.login?.name };
  }

  /** Only the visitor who asked for it: a repeat must not log the next one out. */
  @Answers('session.logout')
  async logOut({ sessionId, stay, onlyIfLocked }: Ask<'session.logout'>): Promise<VisitorView> {
    const session = await this.find(sessionId);
    if (stayIn(session.state) === stay && (!onlyIfLocked || isLocked(session.state)))
      await this.logouts.logOut(session, `visitor:${sessionId}`);
    return this.view({ sessionId });
  }

  private viewOf(session: StoredSession): VisitorView {
    const { loggedIn, context: visible, oauth, loginForm: form } = this.sessions.describe(session);
    // A login at a provider has a card like any other, with no fields.
    const loginForm = oauth ? [] : form;
    const { state } = session;
    const awaitsCode = state.offered && state.offered.until > Date.now();
    return { stay: stayIn(state), loggedIn, isLocked: isLocked(state), awaitsCode, visible, loginForm };
  }

  private async find(id: string): Promise<StoredSession> {
    const session = await this.store.find(id);
    if (!session) throw noSuchSession();
    return session;
  }
}
