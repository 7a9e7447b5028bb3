import { Injectable } from '@nestjs/common';
import { Batcher } from '@wakil/background';
import { type NewEvent, personalOwner, type RunData, type RunPersonal, UUID } from '@wakil/contracts';
import { Database, isOutage } from '@wakil/database';
import { Outbox } from '@wakil/messaging';
import { Sealer } from '@wakil/sealing';
import { currentTrace } from '@wakil/telemetry';
import { countRun } from './run-metrics';
import type { Held, RunRecord } from './run-record';

// Only the next revision replaces a run, so of two that race to move it on, exactly one wins.
const SAVE = `change AS (
  INSERT INTO action.runs AS old
  SELECT subject::uuid, revision, "sessionId", "dueAt", data::text, decode(personal, 'base64'), decode(held, 'base64'), "unknownWrite"
  FROM given CROSS JOIN json_to_record(event::json) AS told (data json, personal text)
    JOIN json_to_recordset($1) AS run (subject text, revision int, "sessionId" uuid, "dueAt" timestamptz, held text, "unknownWrite" text) USING (subject)
  ON CONFLICT (id) DO UPDATE
  SET (revision, due_at, data, personal, held, unknown_write) =
    (excluded.revision, excluded.due_at, excluded.data, excluded.personal, excluded.held, excluded.unknown_write)
  WHERE old.revision = excluded.revision - 1
  RETURNING id::text AS subject)`;

const BATCH_BYTES = 2 * 1024 * 1024;
const ROW_BYTES = 1024;

interface Write {
  row: { id: string; dueAt?: Date; data: RunData; personal: string; held?: string; unknownWrite?: string };
  traceparent?: string;
  won: boolean;
}

interface Row {
  id: string;
  due_at: Date | null;
  data: string;
  personal: Buffer;
  held: Buffer | null;
}

export const heldOwner = (id: string): string => `held:${id}`;

/** Runs on record. Every change commits with its event, and changes that wait together share one commit. */
@Injectable()
export class RunStore {
  private readonly batcher = new Batcher<Write>((writes) => this.commit(writes), {
    maxWeight: BATCH_BYTES,
    weigh: ({ row }) => ROW_BYTES + row.personal.length + (row.held?.length ?? 0),
    mayBeOneItem: (error) => !isOutage(error),
  });

  constructor(
    private readonly db: Database,
    private readonly outbox: Outbox,
    private readonly sealer: Sealer,
  ) {}

  /** False if another change to the run came first. */
  async save({ data, personal, held, dueAt }: RunRecord): Promise<boolean> {
    const { id } = data;
    const sealedHeld = Object.values(held).some((value) => value !== undefined)
      ? this.sealer.seal(held, heldOwner(id))
      : undefined;
    const write = {
      row: {
        id,
        dueAt,
        data,
        personal: this.sealer.seal(personal, personalOwner(id)),
        held: sealedHeld,
        unknownWrite: data.outcomeUnknown ? held.fingerprint : undefined,
      },
      traceparent: currentTrace(),
      won: false,
    };
    await this.batcher.add(write);
    if (write.won) countRun(data);
    return write.won;
  }

  async find(id: string): Promise<RunRecord | undefined> {
    return UUID.pattern.test(id) ? (await this.select('id = $1', [id]))[0] : undefined;
  }

  /** A session's runs that have not ended. */
  openIn(sessionId: string): Promise<RunRecord[]> {
    return this.select('session_id = $1 AND due_at IS NOT NULL ORDER BY id', [sessionId]);
  }

  async lastUnknown(fingerprint: string): Promise<RunRecord | undefined> {
    const runs = await this.select('unknown_write = $1', [fingerprint]);
    return runs.sort((one, other) => (one.data.id < other.data.id ? 1 : -1))[0];
  }

  overdue(limit: number): Promise<RunRecord[]> {
    // Without the order, a table that has not been analysed yet is read whole.
    return this.select('due_at <= $1 ORDER BY due_at LIMIT $2', [new Date(), limit]);
  }

  private async select(where: string, values: unknown[]): Promise<RunRecord[]> {
    const rows = await this.db.rows<Row>(
      `SELECT id, due_at, data, personal, held FROM action.runs WHERE ${where}`,
      values,
    );
    return rows.map((row) => {
      const data = JSON.parse(row.data) as RunData;
      // Format 2 kept a run's stay here.
      const { vacatedAt, ...held } = (
        row.held ? this.sealer.open(row.held, heldOwner(row.id)) : {}
      ) as Held & {
        vacatedAt?: string;
      };
      data.stay ??= vacatedAt;
      const personal = this.sealer.open(row.personal, personalOwner(row.id)) as RunPersonal;
      return { data, personal, held, dueAt: row.due_at ?? undefined };
    });
  }

  private async commit(writes: Write[]): Promise<void> {
    // One statement can change a row only once, so a second change to a run waits for the next.
    const firsts = new Map<string, Write>();
    const later = writes.filter((write) => firsts.has(write.row.id) || !firsts.set(write.row.id, write));
    // What the event already holds is not sent twice.
    const rows = [...firsts.values()].map(({ row: { id, data, dueAt, held, unknownWrite } }) => ({
      subject: id,
      revision: data.revision,
      sessionId: data.sessionId,
      dueAt,
      held,
      unknownWrite,
    }));
    const events = [...firsts.values()].map(({ row: { id, data, personal }, traceparent }): NewEvent => ({
      stream: 'runs',
      type: `wakil.run.${data.status}`,
      subject: id,
      data,
      personal,
      traceparent,
    }));
    const changed = await this.outbox.changeWith(SAVE, [JSON.stringify(rows)], events);
    for (const [id, write] of firsts) write.won ||= changed.has(id);
    if (later.length) await this.commit(later);
  }
}
