import { Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { Loop } from '@wakil/background';
import { Database } from '@wakil/database';
import { randomUUID } from 'node:crypto';

export const LEASE_END = `now() + interval '8 seconds'`;
const RENEW_MS = 2000;

/** One turn at a time holds a conversation. Its lease is renewed while this process lives, however long a model takes. */
@Injectable()
export class Leases implements OnModuleInit, OnApplicationShutdown {
  private readonly held = new Map<string, string>();
  private readonly loop = new Loop('Conversation leases', async () => {
    if (this.held.size)
      await this.db.rows(
        `UPDATE conversation.conversations SET lease_until = ${LEASE_END}
         WHERE (id, lease) IN (SELECT * FROM unnest($1::uuid[], $2::uuid[]))`,
        [[...this.held.keys()], [...this.held.values()]],
      );
    return RENEW_MS;
  });

  constructor(private readonly db: Database) {}

  /** `take` stores the lease, and gives the row if nobody else holds it. */
  async acquire<Row extends { id: string }>(take: (lease: string) => Promise<Row | undefined>) {
    const lease = randomUUID();
    const row = await take(lease);
    if (row) this.held.set(row.id, lease);
    return row && { row, lease };
  }

  /** A lease that is no longer renewed runs out by itself. */
  drop(id: string, lease: string): void {
    if (this.held.get(id) === lease) this.held.delete(id);
  }

  onModuleInit(): void {
    this.loop.start();
  }

  onApplicationShutdown(): Promise<void> {
    return this.loop.stop();
  }
}
