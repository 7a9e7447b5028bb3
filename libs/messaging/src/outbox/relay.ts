import { holdsBy, Loop, within } from '@wakil/background';
import type { WakilEvent } from '@wakil/contracts';
import type { Database } from '@wakil/database';
import { LRUCache } from 'lru-cache';
import type { Transport } from '../transport';
import type { OutboxRow } from './outbox.entity';
import { OutboxVacuum } from './outbox-vacuum';
import { RelayLease } from './relay-lease';

const MAX_ROWS = 500;
const MAX_BYTES = 4 * 1024 * 1024;
/** After a delivery, later commits gather for this long and share the next. */
const GATHER_MS = 50;
/** The lease's holder also relays other replicas' rows, of which nothing wakes it. */
const BUSY_POLL_MS = 100;
const IDLE_POLL_MS = 1000;
const REMEMBER_MS = 500;
const LAST_FLUSH_MS = 2000;

/** Moves outbox rows to the transport, oldest first. It keeps no cursor: ids are handed out before commit. */
export class Relay {
  private readonly loop: Loop;
  private readonly lease: RelayLease;
  private readonly vacuum: OutboxVacuum;
  private readonly flushes = new Set<() => void>();
  /**
   * The events of rows that this process has just stored, by the row's id, so that it need not read them back. They are kept
   * only for a moment, since a database that has failed over may give an id again.
   */
  private readonly remembered = new LRUCache<string, WakilEvent[]>({
    max: 2 * MAX_ROWS,
    maxSize: MAX_BYTES,
    ttl: REMEMBER_MS,
  });
  private gathering = false;
  private hasNews = true;

  constructor(
    private readonly db: Database,
    private readonly transport: Transport,
  ) {
    this.lease = new RelayLease(db);
    this.vacuum = new OutboxVacuum(db);
    this.loop = new Loop(`${db.schema} outbox`, () => this.step());
  }

  start(): void {
    this.loop.start();
  }

  wake(): void {
    this.hasNews = true;
    if (!this.gathering) this.loop.wake();
  }

  remember(id: string, events: WakilEvent[], size: number): void {
    if (this.lease.isHeld) this.remembered.set(id, events, { size });
  }

  /** Whether the rows that are stored now, by any replica, are delivered by the deadline. */
  async emptiesBy(deadline: number): Promise<boolean> {
    const outbox = `${this.db.schema}.outbox`;
    const [newest] = await this.db.rows<{ id: string }>(`SELECT id FROM ${outbox} ORDER BY id DESC LIMIT 1`);
    const earlier = `SELECT FROM ${outbox} WHERE id <= $1 LIMIT 1`;
    return !newest || holdsBy(deadline, async () => !(await this.db.rows(earlier, [newest.id])).length);
  }

  /** Resolves once everything that this process has committed so far is delivered. */
  flush(): Promise<void> {
    if (!this.hasNews && !this.gathering) return Promise.resolve();
    this.loop.wake();
    return new Promise((resolve) => this.flushes.add(resolve));
  }

  async stop(): Promise<void> {
    // What cannot leave now stays in the table, for the next start or another replica.
    await within(LAST_FLUSH_MS, this.flush(), () => undefined);
    await within(
      LAST_FLUSH_MS,
      this.loop
        .stop()
        .then(() => this.lease.release())
        .catch(() => undefined),
      () => undefined,
    );
  }

  private async step(): Promise<number> {
    if (!this.transport.isReady()) return BUSY_POLL_MS;
    const flushes = [...this.flushes];
    this.gathering = true;
    this.hasNews = false;
    const waiting = await this.db.rows<{ id: string; bytes: number }>(
      `SELECT id, octet_length(events) AS bytes FROM ${this.db.schema}.outbox ORDER BY id LIMIT ${MAX_ROWS}`,
    );
    if (waiting.length) {
      if (!(await this.lease.take())) return BUSY_POLL_MS;
      let bytes = 0;
      const batch = waiting.filter((row) => (bytes += row.bytes) - row.bytes < MAX_BYTES);
      await this.deliver(batch.map(({ id }) => id));
      this.vacuum.deleted(batch.reduce((sum, row) => sum + row.bytes, 0));
      if (batch.length < waiting.length || batch.length === MAX_ROWS) return 0;
    }
    for (const flush of flushes) {
      this.flushes.delete(flush);
      flush();
    }
    // `wake` may have run during the awaits above.
    if (waiting.length || (this.hasNews as boolean)) return GATHER_MS;
    this.gathering = false;
    return this.lease.isHeld ? BUSY_POLL_MS : IDLE_POLL_MS;
  }

  private async deliver(ids: string[]): Promise<void> {
    const these = `FROM ${this.db.schema}.outbox WHERE id = ANY($1)`;
    const events = new Map(ids.map((id) => [id, this.remembered.get(id)]));
    const unknown = ids.filter((id) => !events.get(id));
    if (unknown.length) {
      const rows = await this.db.rows<OutboxRow>(`SELECT id, events ${these}`, [unknown]);
      // Only `personal` can hold a long number, and that is sealed.
      for (const row of rows) events.set(row.id, JSON.parse(row.events) as WakilEvent[]);
    }
    await this.transport.publish([...events.values()].flatMap((ofRow) => ofRow ?? []));
    await this.db.rows(`DELETE ${these}`, [ids]);
    for (const id of ids) this.remembered.delete(id);
  }
}
