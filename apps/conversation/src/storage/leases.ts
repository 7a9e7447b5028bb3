import { Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { Loop } from '@wakil/background';
import { Database } from '@wakil/database';
import { randomUUID } from 'node:crypto';

export const LEASE_END = `now() + interval '8 seconds'`;
/** Most turns are over before this, and so never renew. */
const RENEW_AFTER_MS = 3000;
/** Renewing often means that few rows are locked at once. */
const EVERY_MS = 250;

/** Leases on a table's rows. Each is renewed while this process lives, however long a model takes. */
abstract class Leases implements OnModuleInit, OnApplicationShutdown {
  private readonly taken = new Map<string, { lease: string; since: number }>();
  private readonly loop = new Loop('Leases', async () => {
    const now = performance.now();
    const due = [...this.taken].filter(([, { since }]) => now - since > RENEW_AFTER_MS);
    if (due.length)
      await this.db.rows(
        `UPDATE conversation.${this.table} SET lease_until = ${LEASE_END}
         WHERE (id, lease) IN (SELECT * FROM unnest($1::uuid[], $2::uuid[]))`,
        [due.map(([id]) => id), due.map(([, { lease }]) => lease)],
      );
    for (const [, renewed] of due) renewed.since = now;
    return EVERY_MS;
  });

  constructor(
    private readonly db: Database,
    private readonly table: string,
  ) {}

  /** `take` stores the lease, and gives the row if nobody else holds it. */
  async acquire<Row extends { id: string }>(take: (lease: string) => Promise<Row | undefined>) {
    const { rows, lease } = await this.acquireAll(async (lease) => {
      const row = await take(lease);
      return row ? [row] : [];
    });
    return rows[0] && { row: rows[0], lease };
  }

  async acquireAll<Row extends { id: string }>(take: (lease: string) => Promise<Row[]>) {
    const [lease, since] = [randomUUID(), performance.now()];
    const rows = await take(lease);
    for (const { id } of rows) this.taken.set(id, { lease, since });
    return { rows, lease };
  }

  /** A lease that is no longer renewed runs out by itself. */
  drop(id: string, lease: string): void {
    if (this.taken.get(id)?.lease === lease) this.taken.delete(id);
  }

  onModuleInit(): void {
    this.loop.start();
  }

  onApplicationShutdown(): Promise<void> {
    return this.loop.stop();
  }
}

/** One turn at a time holds a conversation. */
@Injectable()
export class ConversationLeases extends Leases {
  constructor(db: Database) {
    super(db, 'conversations');
  }
}

/** One worker at a time hears a chat's events and sends its messages, which keeps both in order. */
@Injectable()
export class ChatLeases extends Leases {
  constructor(db: Database) {
    super(db, 'chats');
  }
}
