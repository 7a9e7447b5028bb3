import { Injectable } from '@nestjs/common';
import { Database } from '@wakil/database';

/**
 * A run that went to the person, by the name of the tool call that began it. The same call made again finds
 * that run, and does not start a second one, until its outcome has been told.
 */
@Injectable()
export class Handoffs {
  constructor(private readonly db: Database) {}

  async find(name: string): Promise<string | undefined> {
    const [row] = await this.db.rows<{ run_id: string }>(
      'SELECT run_id FROM action.handoffs WHERE name = $1',
      [name],
    );
    return row?.run_id;
  }

  async note(name: string, runId: string): Promise<void> {
    await this.db.rows(
      'INSERT INTO action.handoffs VALUES ($1, $2, now()) ON CONFLICT (name) DO UPDATE SET run_id = $2, created_at = now()',
      [name, runId],
    );
  }

  async close(name: string, runId: string): Promise<void> {
    await this.db.rows('DELETE FROM action.handoffs WHERE name = $1 AND run_id = $2', [name, runId]);
  }
}
