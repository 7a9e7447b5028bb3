import { Controller, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Loop } from '@wakil/background';
import type { WakilEvent } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { OnEvents } from '@wakil/messaging';

const EVERY_MS = 2000;

// As `stayOf` and `isAmong` have it.
const STAY = `coalesce(data::json->>'stay', data::json->>'startedAt') COLLATE "C"`;
const IS_ERASED = `runs.session_id = erased.session_id AND ${STAY} >= first AND (until IS NULL OR ${STAY} < until)`;

// A run that is under way is left to end, so that its outcome is on record. Its erasure is noted until well after.
const ERASE = `
  WITH gone AS (
    DELETE FROM action.runs WHERE session_id = ANY(ARRAY(SELECT session_id FROM action.erased)) AND due_at IS NULL
      AND EXISTS (SELECT FROM action.erased WHERE ${IS_ERASED}))
  DELETE FROM action.erased WHERE erased_at < now() - interval '1 hour'
    AND NOT EXISTS (SELECT FROM action.runs WHERE ${IS_ERASED} AND due_at IS NOT NULL)`;

const NOTE = `
  INSERT INTO action.erased (session_id, erased_at, first, until)
  SELECT "sessionId", now(), coalesce("from", ''), until FROM json_to_recordset($1) AS erasure ("sessionId" uuid, "from" text, until text)`;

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
    const erasures = events.filter(({ type }) => type === 'wakil.session.erased').map(({ data }) => data);
    if (!erasures.length) return;
    await this.db.rows(NOTE, [JSON.stringify(erasures)]);
    await this.db.rows(ERASE);
  }

  onModuleInit(): void {
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }
}
