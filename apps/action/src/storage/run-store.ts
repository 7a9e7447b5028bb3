import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Batcher } from '@wakil/background';
import {
  type Need,
  type NewEvent,
  personalOwner,
  type RunData,
  type RunPersonal,
  UUID,
} from '@wakil/contracts';
import { Database, isOutage, prepared } from '@wakil/database';
import { printWithResult } from '@wakil/json';
import { Outbox } from '@wakil/messaging';
import type { Refusal } from '@wakil/rules';
import { Sealer } from '@wakil/sealing';
import { currentTrace } from '@wakil/telemetry';
import { type EntityManager, IsNull, LessThanOrEqual, Not, Repository } from 'typeorm';
import type { RunInternals, RunRecord } from '../steps/run-record';
import { countRun } from './run-metrics';
import { internalOwner, RunRow } from './run.entity';
import { ShareLedger, type StoredClaim } from './share-ledger';

// Only the next revision replaces a run, so of two that race to move it on, exactly one wins.
const SAVE = `change AS (
  INSERT INTO action.runs AS old
  SELECT subject::uuid, revision, "sessionId", "dueAt", data::text, decode(personal, 'base64'), decode(held, 'base64'),
    "unknownWrite", needs, "askAt", "agentId", "agentVersion", "conversationId"
  FROM given CROSS JOIN json_to_record(event::json) AS told (data json, personal text)
    JOIN json_to_recordset($1) AS run (
      subject text, revision int, "sessionId" uuid, "dueAt" timestamptz, held text, "unknownWrite" text, needs text, "askAt" timestamptz,
      "agentId" text, "agentVersion" int, "conversationId" text
    ) USING (subject)
  ON CONFLICT (id) DO UPDATE
  SET (revision, due_at, data, personal, held, unknown_write, needs, ask_at, agent_id, agent_version, conversation_id) =
    (excluded.revision, excluded.due_at, excluded.data, excluded.personal, excluded.held, excluded.unknown_write,
     excluded.needs, excluded.ask_at, excluded.agent_id, excluded.agent_version, excluded.conversation_id)
  WHERE old.revision = excluded.revision - 1
  RETURNING id::text AS subject)`;

/** SQL: the columns that `RunStore.open` reads. */
export const OPENED = 'id, due_at AS "dueAt", data, personal, held AS internal';
const FIND = prepared(`SELECT ${OPENED} FROM action.runs WHERE id = $1`);

const BATCH_BYTES = 2 * 1024 * 1024;
const ROW_BYTES = 1024;

interface Write {
  data: RunData;
  personal: string;
  /** The columns that its event does not hold. */
  row: {
    subject: string;
    revision: number;
    sessionId?: string;
    dueAt?: Date;
    held?: string;
    unknownWrite?: string;
    needs?: Need;
    askAt?: Date;
    agentId?: string;
    agentVersion?: number;
    conversationId?: string;
  };
  traceparent?: string;
  claim?: StoredClaim;
  won: boolean;
  refusal?: Refusal;
}

const BATCHES = {
  maxWeight: BATCH_BYTES,
  weigh: ({ row, personal }: Write) => ROW_BYTES + personal.length + (row.held?.length ?? 0),
  mayBeOneItem: (error: unknown) => !isOutage(error),
};

function needOf({ agentVersion, waitingFor, outcomeUnknown }: RunData): Need | undefined {
  if (!agentVersion) return undefined;
  if (waitingFor === 'approval') return 'approval';
  return waitingFor === 'result' || outcomeUnknown ? 'settling' : undefined;
}

const claimsOf = (writes: Write[]) => writes.flatMap(({ claim }) => claim ?? []);

const eventOf = ({ data, personal, traceparent }: Write): NewEvent => ({
  stream: 'runs',
  type: `wakil.run.${data.status}`,
  subject: data.id,
  data,
  personal,
  traceparent,
});

/** A preview has no request open and no operator, so its client asks. */
const tellsConversation = ({ deferred, conversationId, agentVersion, status }: RunData) =>
  deferred && conversationId && agentVersion > 0 && status !== 'running';

/** Runs on record. Every change commits with its event, and changes that wait together share one commit. */
@Injectable()
export class RunStore {
  private readonly batcher = new Batcher<Write>((writes) => this.commit(writes), BATCHES);
  private readonly transactions = new Batcher<Write>((writes) => this.commitWithMore(writes), BATCHES);

  constructor(
    private readonly db: Database,
    @InjectRepository(RunRow) private readonly rows: Repository<RunRow>,
    private readonly outbox: Outbox,
    private readonly sealer: Sealer,
    private readonly ledger: ShareLedger,
  ) {}

  /** It is not saved if another change to the run came first, or if a limit has no room for its shares. */
  async save(run: RunRecord): Promise<{ isSaved: boolean; refusal?: Refusal }> {
    const write = this.writeOf(run);
    if (run.shares) write.claim = await this.ledger.claimOf(run, run.shares);
    if (write.claim || tellsConversation(run.data)) await this.transactions.add(write);
    else if (run.isUnshared) write.won = await this.outbox.emit(eventOf(write)).then(() => true);
    else await this.batcher.add(write);
    if (write.won) countRun(run.data);
    return { isSaved: write.won, refusal: write.refusal };
  }

  // Every yes and every turn reads a run, so this is plain SQL, as saving is.
  async find(id: string): Promise<RunRecord | undefined> {
    const [row] = UUID.pattern.test(id) ? await this.db.rows<RunRow>(FIND, [id]) : [];
    return row && this.open(row);
  }

  /** The latest revision of a run that is on record. */
  async current({ data }: RunRecord): Promise<RunRecord> {
    return (await this.find(data.id)) as RunRecord;
  }

  /** A session's runs that have not ended. */
  async openIn(sessionId: string): Promise<RunRecord[]> {
    const rows = await this.rows.find({ where: { sessionId, dueAt: Not(IsNull()) }, order: { id: 'ASC' } });
    return rows.map((row) => this.open(row));
  }

  async lastUnknown(fingerprint: string): Promise<RunRecord | undefined> {
    const rows = await this.rows.findBy({ unknownWrite: fingerprint });
    // Sorted here, since the database might walk through all runs by id to do it.
    const [last] = rows.sort((one, other) => (one.id < other.id ? 1 : -1));
    return last && this.open(last);
  }

  async overdue(take: number): Promise<RunRecord[]> {
    // Without the order, a table that has not been analysed yet is read whole.
    const rows = await this.rows.find({
      where: { dueAt: LessThanOrEqual(new Date()) },
      order: { dueAt: 'ASC' },
      take,
    });
    return rows.map((row) => this.open(row));
  }

  open(row: RunRow): RunRecord {
    const data = JSON.parse(row.data) as RunData;
    const opened = row.internal ? this.sealer.open(row.internal, internalOwner(row.id)) : {};
    // Format 2 kept a run's stay here.
    const { vacatedAt, ...internal } = opened as RunInternals & { vacatedAt?: string };
    data.stay ??= vacatedAt;
    const personal = this.sealer.open(row.personal, personalOwner(row.id)) as RunPersonal;
    return { data, personal, internal, dueAt: row.dueAt ?? undefined };
  }

  private writeOf({ data, personal, internal, dueAt }: RunRecord): Write {
    const { id } = data;
    const needs = needOf(data);
    const everyMs = needs && data.waitingFor === 'result' && internal.settling?.everyMs;
    return {
      data,
      personal: this.sealer.sealBytes(printWithResult(personal), personalOwner(id)).toString('base64'),
      row: {
        subject: id,
        revision: data.revision,
        sessionId: data.sessionId,
        dueAt,
        held: Object.values(internal).some((value) => value !== undefined)
          ? this.sealer.seal(internal, internalOwner(id))
          : undefined,
        unknownWrite: needs && internal.fingerprint,
        needs,
        askAt: everyMs ? new Date(Date.now() + everyMs) : undefined,
        agentId: needs && data.agentId,
        agentVersion: needs && data.agentVersion,
        conversationId: needs && data.conversationId,
      },
      traceparent: currentTrace(),
      won: false,
    };
  }

  /** For changes that must commit together with their shares, or with the news for their conversations. */
  private commitWithMore(writes: Write[]): Promise<void> {
    return this.outbox.transaction(async (tx, emit) => {
      // A batch that was rolled back is tried again.
      for (const write of writes) write.won = false;
      for (let open = writes; open.length;) {
        const claiming = open.filter(({ claim }) => claim);
        const refusals = await this.ledger.lock(tx, claimsOf(claiming));
        claiming.forEach((write, index) => (write.refusal = refusals[index]));
        const admitted = open.filter(({ refusal }) => !refusal);
        if (admitted.length) await this.commit(admitted, tx);
        await this.ledger.replace(tx, claimsOf(admitted.filter(({ won }) => won)));
        // One that another change came before has taken no room after all, so those that were refused are judged again.
        open = admitted.every(({ won }) => won) ? [] : open.filter(({ refusal }) => refusal);
      }
      for (const { won, data } of writes) {
        const { id: subject, conversationId = '' } = data;
        if (won && tellsConversation(data))
          emit({
            stream: 'deferred-runs',
            type: 'wakil.deferred-run.moved',
            subject,
            data: { conversationId },
          });
      }
    });
  }

  private async commit(writes: Write[], tx?: EntityManager): Promise<void> {
    // One statement can change a row only once, so a second change to a run waits for the next.
    const firsts = new Map<string, Write>();
    const later = writes.filter((write) => firsts.has(write.data.id) || !firsts.set(write.data.id, write));
    const rows = [...firsts.values()].map(({ row }) => row);
    const events = [...firsts.values()].map(eventOf);
    const changed = await this.outbox.changeWith(SAVE, [JSON.stringify(rows)], events, tx);
    for (const [id, write] of firsts) write.won ||= changed.has(id);
    if (later.length) await this.commit(later, tx);
  }
}
