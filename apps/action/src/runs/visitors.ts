import { Injectable } from '@nestjs/common';
import { repeating } from '@wakil/background';
import type { Answer, VisitorLogin, VisitorState } from '@wakil/contracts';
import { Transport } from '@wakil/messaging';
import { Settings } from '@wakil/settings';
import { mockVisitor } from '../chats/previews';
import type { RunRecord } from './run-record';

/** Beyond the refresh's own timeout: for a dead replica's lease to end. */
const PATIENCE_MS = 15_000;
const ASK_AGAIN_MS = 5000;

/** Null is a session that does not exist, and undefined a run that has none. */
export type Visitor = VisitorState | null | undefined;

/** Asks the session service every time, so that a logout holds at once. */
@Injectable()
export class Visitors {
  constructor(
    private readonly transport: Transport,
    private readonly settings: Settings,
  ) {}

  async in(sessionId: string | undefined): Promise<Visitor> {
    return sessionId ? this.transport.ask('session.context', { sessionId }) : undefined;
  }

  async of({ data, held }: RunRecord): Promise<Visitor> {
    return held.preview ? mockVisitor(data.agentId, held.preview) : this.in(data.sessionId);
  }

  /** The longest that `refresh` takes. */
  get refreshMs(): number {
    return this.settings.limits.maxTimeoutMs + PATIENCE_MS;
  }

  /** The visitor once this login's token has been replaced, or the login has ended for want of a new one. */
  refresh(sessionId: string, { id, refreshes }: VisitorLogin): Promise<Answer<'session.refresh'>> {
    // A replica that dies takes the question with it. A repeat joins the same refresh, and makes no second one.
    return repeating(ASK_AGAIN_MS, () =>
      this.transport.ask('session.refresh', { sessionId, loginId: id, refreshes }, this.refreshMs),
    );
  }
}
