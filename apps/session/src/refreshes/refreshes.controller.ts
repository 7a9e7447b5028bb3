import { Controller } from '@nestjs/common';
import type { Answer, Ask } from '@wakil/contracts';
import { Answers } from '@wakil/messaging';
import { merged } from '../state/credentials-after';
import { RUNTIME, SessionStore } from '../storage/session-store';
import { Refresher } from './refresher';

@Controller()
export class RefreshesController {
  constructor(
    private readonly refresher: Refresher,
    private readonly store: SessionStore,
  ) {}

  @Answers('session.refresh')
  refresh(stale: Ask<'session.refresh'>): Promise<Answer<'session.refresh'>> {
    return this.refresher.refresh(stale);
  }

  /** A reply that comes after its visitor has left changes nothing. */
  @Answers('session.renew')
  async renew({ sessionId, loginId, cookies, fields }: Ask<'session.renew'>): Promise<null> {
    await this.store.change(sessionId, RUNTIME, ({ login, ...state }) =>
      login?.id === loginId
        ? { ...state, login: { ...login, ...merged(login, { context: fields, cookies }) } }
        : undefined,
    );
    return null;
  }
}
