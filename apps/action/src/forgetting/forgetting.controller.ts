import { Controller, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Loop } from '@wakil/background';
import { idAt, type WakilEvent } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { OnEvents } from '@wakil/messaging';
import { Settings } from '@wakil/settings';

const DAY_MS = 86_400_000;
const BATCH = 1000;
const EVERY_MS = 2000;

// A run that is under way is left to end, so that its outcome is on record. Its session is noted until well after.
const ERASE = `
  WITH gone AS (DELETE FROM action.runs WHERE session_id = ANY(ARRAY(SELECT session_id FROM action.erased)) AND due_at IS NULL)
  DELETE FROM action.erased WHERE erased_at < now() - interval '1 hour'
    AND NOT EXISTS (SELECT FROM action.runs WHERE session_id = erased.session_id AND due_at IS NOT NULL)`;

// While an Idempotency-Key stands for a run, removing the run would let a retry carry it out again.
const TRIM = `
  DELETE FROM action.runs WHERE id IN (
    SELECT id FROM action.runs WHERE id < $1 AND due_at IS NULL
      AND NOT EXISTS (SELECT FROM action.idempotency WHERE run_id = runs.id)
    ORDER BY id LIMIT ${BATCH}
  ) RETURNING 1`;

/** Removes this service's copy of the runs of erased visitors, and of those past retention. */
@Controller()
export class ForgettingController implements OnModuleInit, OnModuleDestroy {
  private readonly loop = new Loop('Forgetting runs', async () => {
    await this.db.rows(ERASE);
    const days = this.settings.retentionDays;
    const trimmed = days ? await this.db.rows(TRIM, [idAt(Date.now() - days * DAY_MS)]) : [];
    return trimmed.length === BATCH ? 0 : EVERY_MS;
  });

  constructor(
    private readonly db: Database,
    private readonly settings: Settings,
  ) {}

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
