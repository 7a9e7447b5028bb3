import { BackgroundJob } from '@wakil/background';
import type { Database } from '@wakil/database';

const BATCH = 1000;
const EVERY_MS = 60_000;
const DAY_MS = 86_400_000;

/** Rows of a working table that may go. */
export interface Trim {
  table: string;
  where: string;
  values?: unknown[];
}

export const daysAgo = (days: number): Date => new Date(Math.max(0, Date.now() - days * DAY_MS));

/** Keeps a service's working tables from growing without end, in batches that hold up nothing else. */
export class Trimmer extends BackgroundJob {
  constructor(
    private readonly db: Database,
    private readonly trims: () => Trim[],
  ) {
    super('Trimming');
  }

  protected async step(): Promise<number> {
    let isMore = false;
    for (const { table, where, values } of this.trims()) {
      const from = `FROM ${this.db.schema}.${table}`;
      // A row that is changed meanwhile has another ctid, and so stays.
      const sql = `DELETE ${from} WHERE ctid = ANY(ARRAY(SELECT ctid ${from} WHERE ${where} LIMIT ${BATCH})) RETURNING 1`;
      isMore = (await this.db.rows(sql, values)).length === BATCH || isMore;
    }
    return isMore ? 0 : EVERY_MS;
  }
}
