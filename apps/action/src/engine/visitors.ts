import { Injectable } from '@nestjs/common';
import { repeating } from '@wakil/background';
import { Problem, type VisitorLogin } from '@wakil/contracts';
import { Transport } from '@wakil/messaging';
import { Settings } from '@wakil/settings';
import { mockVisitor } from '../steps/previews';
import type { RunRecord, Visitor } from '../steps/run-record';

/** Beyond the refresh's own timeout: for a dead replica's lease to end. */
const PATIENCE_MS = 15_000;
const ASK_AGAIN_MS = 5000;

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

  async of({ data, internal }: RunRecord): Promise<Visitor> {
    return internal.preview ? mockVisitor(data.agentId, internal.preview) : this.in(data.sessionId);
  }

  /** The longest that `refresh` takes. */
  get refreshMs(): number {
    return this.settings.limits.maxTimeoutMs + PATIENCE_MS;
  }

  /** The visitor once this login's token has been replaced, or the login has ended for want of a new one. */
  refresh(
    sessionId: string,
    { id, refreshes }: VisitorLogin,
  ): Promise<{ visitor?: Visitor; failure?: string }> {
    // A replica that dies takes the question with it. A repeat joins the same refresh, and makes no second one.
    return repeating(ASK_AGAIN_MS, () =>
      this.transport.ask('session.refresh', { sessionId, loginId: id, refreshes }, this.refreshMs),
    ).catch((error: unknown) => {
      if (error instanceof Problem) return { failure: error.message };
      throw error;
    });
  }
}
