import { Logger } from '@nestjs/common';
import { describeError } from '@wakil/background';
import type { Database } from '@wakil/database';

const AFTER_BYTES = 32 * 1024 * 1024;

/** Makes delivered rows' space free again. Autovacuum comes once a minute at best, which under load leaves gigabytes. */
export class OutboxVacuum {
  private bytes = 0;
  private isRunning = false;

  constructor(private readonly db: Database) {}

  /** Nothing waits for it. It does not shorten the table, since that would lock commits out. */
  deleted(bytes: number): void {
    this.bytes += bytes;
    if (this.bytes < AFTER_BYTES || this.isRunning || this.db.vacuumsOften) return;
    this.bytes = 0;
    this.isRunning = true;
    void this.db
      .rows(`VACUUM (SKIP_LOCKED, TRUNCATE false) ${this.db.schema}.outbox`)
      .catch((error: unknown) => Logger.warn(describeError(error), `${this.db.schema} outbox`))
      .finally(() => (this.isRunning = false));
  }
}
