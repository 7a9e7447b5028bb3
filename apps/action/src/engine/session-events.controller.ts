import { Controller } from '@nestjs/common';
import type { SessionChange, WakilEvent } from '@wakil/contracts';
import { OnEvents } from '@wakil/messaging';
import { RunStore } from '../storage/run-store';
import { RunEngine } from './run-engine';
import { Visitors } from './visitors';

const MOVING = (
  ['logged_in', 'context_typed', 'expired', 'logged_out', 'revoked', 'erased'] satisfies SessionChange[]
).map((change) => `wakil.session.${change}`);

/** A login or typed context lets waiting runs go on, and a logout cancels them. */
@Controller()
export class SessionEventsController {
  constructor(
    private readonly store: RunStore,
    private readonly engine: RunEngine,
    private readonly visitors: Visitors,
  ) {}

  // An event only says where to look. The session is asked for its state, so a late or repeated one is harmless.
  @OnEvents({ service: 'action', name: 'sessions', streams: ['sessions'] })
  async review(events: WakilEvent<'sessions'>[]): Promise<void> {
    for (const sessionId of new Set(
      events.filter(({ type }) => MOVING.includes(type)).map(({ subject }) => subject),
    )) {
      const waiting = (await this.store.openIn(sessionId)).filter(({ data }) => data.status === 'waiting');
      if (!waiting.length) continue;
      const visitor = await this.visitors.in(sessionId);
      // Their requests are not waited for: a slow API must not hold up the next event.
      await Promise.all(waiting.map((run) => this.engine.advanceInBackground(run, visitor)));
    }
  }
}
