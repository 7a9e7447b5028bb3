import { Batcher } from '@wakil/background';
import type { NewEvent, ServiceName, Stream, WakilEvent } from '@wakil/contracts';
import { type Database, isOutage, type Prepared, prepared, rowsIn } from '@wakil/database';
import { printWith } from '@wakil/json';
import { currentTrace } from '@wakil/telemetry';
import type { EntityManager } from 'typeorm';
import { newId } from '@wakil/sealing';
import type { Transport } from '../transport';
import { Relay } from './relay';

const BATCH_BYTES = 2 * 1024 * 1024;
const ENVELOPE_BYTES = 1024;

interface Changed {
  subject: string;
}

export type Emit = (event: NewEvent) => void;

// The sealed part is most of an event, and its base64 needs no escaping.
const textOf = (event: WakilEvent) =>
  printWith(event, 'personal', event.personal === undefined ? undefined : `"${event.personal}"`);

/** A service's way to emit events: each commits together with the change that it tells of. */
export class Outbox {
  private readonly relay: Relay;
  private readonly insert: string;
  private readonly insertAlone: Prepared;
  private readonly statements = new Map<string, Prepared>();
  /** The transactions in which `changeWith` has stored events. */
  private readonly emitting = new WeakSet<EntityManager>();
  private readonly batcher = new Batcher<NewEvent>((events) => this.commit(events), {
    maxWeight: BATCH_BYTES,
    weigh: ({ personal = '' }) => ENVELOPE_BYTES + personal.length,
    mayBeOneItem: (error) => !isOutage(error),
  });

  constructor(
    readonly service: ServiceName,
    private readonly db: Database,
    private readonly transport: Transport,
  ) {
    this.insert = `INSERT INTO ${db.schema}.outbox (events)`;
    this.insertAlone = prepared(`${this.insert} VALUES ($1) RETURNING id`);
    this.relay = new Relay(db, transport);
    transport.addRelay(service, () => this.relay.flush());
  }

  start(): void {
    this.relay.start();
  }

  stop(): Promise<void> {
    return this.relay.stop();
  }

  async transaction<T>(work: (tx: EntityManager, emit: Emit) => Promise<T>): Promise<T> {
    const events: NewEvent[] = [];
    const { result, hasEmitted } = await this.db.manager.transaction(async (tx) => {
      const result = await work(tx, (event) => events.push(event));
      // Last, with the work's row locks held, so that changes to one row get outbox ids in their order.
      if (events.length) await tx.query(`${this.insert} VALUES ($1)`, [`[${this.serialize(events).join()}]`]);
      return { result, hasEmitted: events.length > 0 || this.emitting.has(tx) };
    });
    if (hasEmitted) this.relay.wake();
    return result;
  }

  /**
   * The cheapest form: one statement and one round trip for many rows. `steps` are the queries of a WITH that is
   * `prepared`, and can read `given`: each event's `subject`, its JSON text `event`, and its place `n` from 1. The one
   * named `change` returns a text column `subject` for each row that it changed. Only those subjects' events are
   * emitted, and they are returned. `tx` makes it a part of a `transaction`.
   */
  async changeWith(
    steps: string,
    values: unknown[],
    events: NewEvent[],
    tx?: EntityManager,
  ): Promise<Set<string>> {
    const statement =
      this.statements.get(steps) ??
      prepared(`WITH given (subject, event, n) AS (
         SELECT * FROM unnest($${values.length + 1}::text[], string_to_array($${values.length + 2}, E'\\n')) WITH ORDINALITY
       ), ${steps}, emitted AS (
         ${this.insert} SELECT '[' || string_agg(event, ',' ORDER BY n) || ']'
         FROM given WHERE subject IN (SELECT subject FROM change) HAVING count(*) > 0
       ) SELECT subject FROM change`);
    this.statements.set(steps, statement);
    const all = [...values, events.map(({ subject }) => subject), this.serialize(events).join('\n')];
    const changed = await (tx ? rowsIn<Changed>(tx, statement, all) : this.db.rows<Changed>(statement, all));
    if (tx) this.emitting.add(tx);
    else if (events.length) this.relay.wake();
    return new Set(changed.map(({ subject }) => subject));
  }

  /**
   * For a fact that changes no row. Those that wait together share one commit. In one process its consumers get this very
   * object, so it must be plain JSON, and must not be changed afterwards.
   */
  emit(event: NewEvent): Promise<void> {
    return this.batcher.add({ ...event, traceparent: event.traceparent ?? currentTrace() });
  }

  /** See `Transport.catchUp`. */
  catchUp(): Promise<void> {
    return this.transport.catchUp(this.service);
  }

  /** Whether the consumer handles, by the deadline, all that any replica of this service has emitted on the stream so far. */
  async reaches(consumer: string, stream: Stream, deadline: number): Promise<boolean> {
    return (await this.relay.emptiesBy(deadline)) && this.transport.catchesUpBy(consumer, stream, deadline);
  }

  private async commit(given: NewEvent[]): Promise<void> {
    const events = this.withEnvelopes(given);
    const text = `[${events.map(textOf).join()}]`;
    const [row] = await this.db.rows<{ id: string }>(this.insertAlone, [text]);
    if (row) this.relay.remember(row.id, events, text.length);
    this.relay.wake();
  }

  private serialize(events: NewEvent[]): string[] {
    return this.withEnvelopes(events).map(textOf);
  }

  // An event that is being replayed already has its envelope, and keeps it.
  private withEnvelopes(events: NewEvent[]): WakilEvent[] {
    const time = new Date().toISOString();
    const traceparent = currentTrace();
    const source = `/wakil/${this.service}` as const;
    return events.map((event) => ({ specversion: '1.0', id: newId(), source, time, traceparent, ...event }));
  }
}
