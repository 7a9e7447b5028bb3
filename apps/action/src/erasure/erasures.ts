import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { BackgroundJob } from '@wakil/background';
import type { SessionData } from '@wakil/contracts';
import { Repository } from 'typeorm';
import { ShareLedger } from '../storage/share-ledger';
import { ErasureRow } from './erasure.entity';

const EVERY_MS = 2000;

// The same rule as `stayOf` and `isAmong`, in SQL: a run is erased if its visitor's stay is in the erased range.
const STAY = `coalesce(data::json->>'stay', data::json->>'startedAt') COLLATE "C"`;
const IS_ERASED = `runs.session_id = erased.session_id AND ${STAY} >= first AND (until IS NULL OR ${STAY} < until)`;

// A run that is under way is left to end, so that its outcome is on record. Its erasure is noted until well after.
// One that waits for its result could do so for days, so its wait is ended now.
const ERASE = `
  WITH hurried AS (
    UPDATE action.runs SET due_at = now() WHERE session_id = ANY(ARRAY(SELECT session_id FROM action.erased))
      AND due_at > now() AND needs = 'settling' AND EXISTS (SELECT FROM action.erased WHERE ${IS_ERASED})
  ), uncounted AS (
    DELETE FROM action.shares USING action.erased WHERE shares.session_id = erased.session_id
      AND stay COLLATE "C" >= first AND (until IS NULL OR stay COLLATE "C" < until) RETURNING key
  ), gone AS (
    DELETE FROM action.runs WHERE session_id = ANY(ARRAY(SELECT session_id FROM action.erased)) AND due_at IS NULL
      AND EXISTS (SELECT FROM action.erased WHERE ${IS_ERASED})
  ), done AS (
    DELETE FROM action.erased WHERE erased_at < now() - interval '1 hour'
      AND NOT EXISTS (SELECT FROM action.runs WHERE ${IS_ERASED} AND due_at IS NOT NULL))
  SELECT key FROM action.ceilings WHERE key IN (SELECT key FROM uncounted)`;

/** Removes this service's copy of the runs of erased visitors. */
@Injectable()
export class Erasures extends BackgroundJob {
  constructor(
    @InjectRepository(ErasureRow) private readonly rows: Repository<ErasureRow>,
    private readonly ledger: ShareLedger,
  ) {
    super('Erasing runs');
  }

  async erase(erasures: SessionData[]): Promise<void> {
    const erasedAt = new Date();
    await this.rows.save(
      erasures.map(({ sessionId, from = '', until = null }) => ({ sessionId, erasedAt, first: from, until })),
      { chunk: 1000, reload: false },
    );
    await this.step();
  }

  protected async step(): Promise<number> {
    const summed = await this.rows.query<{ key: string }[]>(ERASE);
    // Apart, since a run locks a ceiling before its shares, and the other order could deadlock with it.
    await this.ledger.dropCeilings(summed.map(({ key }) => key));
    return EVERY_MS;
  }
}
