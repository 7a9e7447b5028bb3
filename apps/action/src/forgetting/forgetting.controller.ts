import { Controller, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Loop } from '@wakil/background';
import type { WakilEvent } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { OnEvents } from '@wakil/messaging';

const EVERY_MS = 2000;

// A run that is under way is left to end, so that its outcome is on record. Its session is noted until well after.
const ERASE = `
  WITH gone AS (DELETE FROM action.runs WHERE session_id = ANY(ARRAY(SELECT session_id FROM action.erased)) AND due_at IS NULL)
  DELETE FROM action.erased WHERE erased_at < now() - interval '1 hour'
    AND NOT EXISTS (SELECT FROM action.runs WHERE session_id = erased.session_id AND due_at IS NOT NULL)`;

/** Removes this service's copy of the runs of erased visitors. */
@Controller()
export class ForgettingController implements OnModuleInit, OnModuleDestroy {
  private readonly loop = new Loop('Forgetting runs', async () => {
    await this.db.rows(ERASE);
    return EVERY_MS;
  });

  constructor(private readonly db: Database) {}

  @OnEvents({ service: 'action', name: 'erasures', streams: ['sessions'] })
  async erase(events: WakilEvent<'sessions'>[]): Promise<void> {
    const ids = events.filter(({ type }) => type === 'wakil.session.erased').map(({ subject }) => subject);
    if (!ids.length) return;
    await this.db.rows('INSERT INTO action.erased SELECT unnest($1::uuid[]), now() ON CONFLICT DO NOTHING', [
      ids,
    ]);
    await this.db.rows(ERASE);
  }

  onModuleInit(): void {
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }
}
