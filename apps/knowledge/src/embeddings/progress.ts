import type { Database } from '@wakil/database';
import { ProgressRow } from './model.entity';

export interface Job {
  source: number;
  copy: number;
  embeddedTo: number;
  /** Whether the copy may have records without vectors. If not, old vectors are to be pruned. */
  behind: boolean;
  /** Null once the source is gone. */
  sweptTo: number | null;
}

const NEXT = `
  WITH due AS (
    SELECT coalesce(key, source) AS source, sources.copy, swept_to AS "sweptTo",
           coalesce(embedded_to, 0)::float8 AS "embeddedTo",
           coalesce(sources.copy > coalesce(done.copy, 0), false) AS behind
    FROM knowledge.sources FULL JOIN (SELECT * FROM knowledge.embedded WHERE model = $1) AS done ON source = key
    WHERE key IS NULL OR sources.copy > coalesce(done.copy, 0) OR swept_to > pruned_to
    ORDER BY tried_at NULLS FIRST LIMIT 1
  ), tried AS (
    INSERT INTO knowledge.embedded (model, source) SELECT $1, source FROM due
    ON CONFLICT (model, source) DO UPDATE SET tried_at = now()
  )
  SELECT * FROM due`;

/**
 * How far one model has come in each source. A later copy adds only higher keys, so one key tells it:
 * every record of the current copy up to `embeddedTo` has its vectors.
 */
export class Progress {
  constructor(
    private readonly db: Database,
    private readonly model: number,
  ) {}

  /** The source with work to do that has waited longest. */
  async next(): Promise<Job | undefined> {
    return (await this.db.rows<Job>(NEXT, [this.model]))[0];
  }

  advance(job: Job, key: number): Promise<void> {
    return this.raise(job, 'embedded_to', key);
  }

  finished(job: Job): Promise<void> {
    return this.raise(job, 'copy', job.copy);
  }

  async pruned(job: Job): Promise<void> {
    if (job.sweptTo !== null) return this.raise(job, 'pruned_to', job.sweptTo);
    await this.db.manager.delete(ProgressRow, { model: this.model, source: job.source });
  }

  private async raise({ source }: Job, column: string, value: number): Promise<void> {
    await this.db.rows(
      `UPDATE knowledge.embedded SET ${column} = greatest(${column}, $3) WHERE model = $1 AND source = $2`,
      [this.model, source, value],
    );
  }
}
