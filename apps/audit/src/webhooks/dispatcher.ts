import { Injectable, Logger } from '@nestjs/common';
import { BackgroundJob, describeError, within } from '@wakil/background';
import { Database } from '@wakil/database';
import { randomUUID } from 'node:crypto';
import { IS_WANTED } from './event-types';
import { WINDOW } from './queue';
import { Rounds } from './rounds';
import { Sender } from './sender';

const LOOK_MS = 250;
/** With no active webhook. The replica that makes or resumes one is woken. */
const IDLE_MS = 30_000;
const LEASE = `now() + interval '5 seconds'`;
const RENEW_MS = 1000;
const GRACE_MS = 2000;

const HEAD = '(SELECT sequence FROM audit.chain)';
const IS_FREE = `status = 'active' AND (held_until IS NULL OR held_until <= now()) AND (lease_until IS NULL OR lease_until < now())`;

const WITH_WORK = `
  SELECT id, ${IS_FREE} AND (cursor < ${HEAD} OR EXISTS (
    SELECT FROM audit.deliveries WHERE webhook_id = hook.id AND status = 'pending' AND next_attempt_at <= now()
  )) AS "hasWork" FROM audit.webhooks hook WHERE status = 'active'`;

// A webhook that wants none of the new entries only has its cursor moved, so that many such cost one statement.
const CLAIM = `
  WITH free AS (
    SELECT id, ${HEAD} > cursor + ${WINDOW}
      OR EXISTS (SELECT FROM audit.deliveries WHERE webhook_id = hook.id AND status = 'pending' AND next_attempt_at <= now())
      OR EXISTS (SELECT FROM audit.entries entry WHERE sequence > cursor AND sequence <= ${HEAD} AND ${IS_WANTED} OFFSET 0) AS is_due
    FROM audit.webhooks hook WHERE id = ANY($2) AND ${IS_FREE} FOR UPDATE SKIP LOCKED
  ), skipped AS (
    UPDATE audit.webhooks SET cursor = greatest(cursor, ${HEAD}) WHERE id IN (SELECT id FROM free WHERE NOT is_due)
  ), claimed AS (
    UPDATE audit.webhooks SET lease_owner = $1, lease_until = ${LEASE} WHERE id IN (SELECT id FROM free WHERE is_due) RETURNING id
  ) SELECT id FROM claimed`;

/** Leases the webhooks that have something to send. Each is then served by itself, so a slow one holds up no other. */
@Injectable()
export class Dispatcher extends BackgroundJob {
  private readonly owner = randomUUID();
  private readonly serving = new Map<string, Promise<void>>();
  private renewedAt = 0;

  constructor(
    private readonly db: Database,
    private readonly rounds: Rounds,
    private readonly sender: Sender,
  ) {
    super('Webhooks');
  }

  wake(): void {
    this.loop.wake();
  }

  override async onModuleDestroy(): Promise<void> {
    await super.onModuleDestroy();
    const served = Promise.all(this.serving.values());
    await within<unknown>(GRACE_MS, served, () => undefined);
    await this.sender.close();
    await served;
  }

  protected async step(): Promise<number> {
    await this.renewLeases();
    const active = await this.db.rows<{ id: string; hasWork: boolean }>(WITH_WORK);
    const ids = active.filter(({ id, hasWork }) => hasWork && !this.serving.has(id)).map(({ id }) => id);
    const claimed = ids.length ? await this.db.rows<{ id: string }>(CLAIM, [this.owner, ids]) : [];
    for (const { id } of claimed) this.serving.set(id, this.serve(id));
    return active.length || this.serving.size ? LOOK_MS : IDLE_MS;
  }

  private async renewLeases(): Promise<void> {
    if (!this.serving.size || performance.now() - this.renewedAt < RENEW_MS) return;
    this.renewedAt = performance.now();
    await this.db.rows(
      `UPDATE audit.webhooks SET lease_until = ${LEASE} WHERE lease_owner = $1 AND id = ANY($2)`,
      [this.owner, [...this.serving.keys()]],
    );
  }

  private async serve(id: string): Promise<void> {
    try {
      let isMore = true;
      while (isMore && !this.stopping.aborted) isMore = await this.rounds.run(id, this.owner, this.stopping);
      await this.db.rows(
        'UPDATE audit.webhooks SET lease_owner = NULL, lease_until = NULL WHERE lease_owner = $1 AND id = $2',
        [this.owner, id],
      );
    } catch (error) {
      // Its lease runs out, and then the webhook is taken up again.
      Logger.warn(describeError(error), 'Webhooks');
    } finally {
      this.serving.delete(id);
    }
  }
}
