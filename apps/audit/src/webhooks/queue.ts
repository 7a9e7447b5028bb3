// A webhook's queue is the log after its cursor, and its pending deliveries. Call these with the webhook's row locked.
import type { SessionData } from '@wakil/contracts';
import type { EntityManager } from 'typeorm';
import { readHead } from '../chain/chain';
import { ERASED, ERASURES_OF_ENTRY, isErased } from '../storage/erasures';
import { IS_WANTED } from './event-types';
import { type Attempt, deliveryAfter } from './retries';
import type { SentEvent } from './sender';
import { WebhookRow } from './webhook.entity';

/** The most entries of the log that one statement looks through for a webhook. */
export const WINDOW = 5000;

const UNTRIED = `webhook_id = $1 AND status = 'pending' AND tries = 0`;

const ADD = `
  WITH wanted AS (
    SELECT entry.id, entry.sequence, entry.type, entry.subject, entry.time FROM audit.webhooks hook, audit.entries entry
    WHERE hook.id = $1 AND entry.sequence > $2 AND entry.sequence <= $3 AND ${IS_WANTED} ORDER BY entry.sequence LIMIT $4
  ), added AS (
    INSERT INTO audit.deliveries (webhook_id, id, sequence, type, subject, time, status, attempts, tries, next_attempt_at)
    SELECT $1, *, 'pending', 0, 0, now() FROM wanted ON CONFLICT DO NOTHING
  )
  UPDATE audit.webhooks SET cursor = (SELECT CASE WHEN count(*) = $4 THEN max(sequence) ELSE $3 END FROM wanted) WHERE id = $1`;

// New events and retries alternate, so that neither kind can starve the other.
const DUE = `
  SELECT due.id, due.tries, due.type, due.subject, due.time, entry.source, entry.sequence::float8, entry.data,
    ${ERASURES_OF_ENTRY} AS erasures FROM (
    (SELECT *, row_number() OVER (ORDER BY sequence) AS place FROM audit.deliveries
     WHERE ${UNTRIED} ORDER BY sequence LIMIT $2)
    UNION ALL
    (SELECT *, row_number() OVER (ORDER BY next_attempt_at) FROM audit.deliveries
     WHERE webhook_id = $1 AND status = 'pending' AND tries > 0 AND next_attempt_at <= now() ORDER BY next_attempt_at LIMIT $2)
  ) due LEFT JOIN LATERAL (SELECT source, sequence, data, session_id FROM audit.entries WHERE id = due.id OFFSET 0) entry ON true
  ORDER BY place, tries`;

const RECORD = `
  UPDATE audit.deliveries old SET status = new.status, attempts = attempts + 1, tries = new.tries, last_attempt_at = now(),
    next_attempt_at = now() + "waitMs" * interval '1 millisecond', http_status = "httpStatus", duration_ms = "durationMs", error = new.error
  FROM json_to_recordset($2) AS new (id uuid, status text, tries int, "waitMs" float8, "httpStatus" int, "durationMs" int, error json)
  WHERE webhook_id = $1 AND old.id = ANY($3) AND old.id = new.id`;

const WITHHOLD = `
  UPDATE audit.deliveries SET status = 'withheld', next_attempt_at = NULL, last_attempt_at = coalesce(last_attempt_at, now())
  WHERE webhook_id = $1 AND id = ANY($2)`;

export interface Due extends Omit<SentEvent, 'data'> {
  tries: number;
  /** Null once retention has removed the event. */
  data: object | null;
}

export interface Outcome {
  id: string;
  /** Counts this attempt too. */
  tries: number;
  maxTries: number;
  attempt: Attempt;
}

type DueRow = Due & { erasures: SessionData[] | null };

/**
 * A receiver that has been told to forget a visitor must not learn of them again. The erasure itself is always sent. An
 * event that names no stay is placed by its time.
 */
const isOfErasedVisitor = ({ type, time, data, erasures }: DueRow): boolean =>
  !!erasures && type !== ERASED && isErased({ startedAt: time.toISOString(), ...data }, erasures);

export const lockWebhook = (tx: EntityManager, where: { id: string } | { name: string }) =>
  tx.findOne(WebhookRow, { where, lock: { mode: 'pessimistic_write' } });

/** Up to `size` events that have not been tried, and as many retries. Only these get rows, however long the backlog is. */
export async function takeDue(tx: EntityManager, { id, cursor }: WebhookRow, size: number): Promise<Due[]> {
  const { sequence, trimmed } = await readHead(tx);
  if (cursor < sequence) {
    const untried = await tx.query<unknown[]>(`SELECT 1 FROM audit.deliveries WHERE ${UNTRIED} LIMIT $2`, [
      id,
      size,
    ]);
    const after = Math.max(cursor, trimmed);
    if (untried.length < size)
      await tx.query(ADD, [id, after, Math.min(after + WINDOW, sequence), size - untried.length]);
  }
  const due = await tx.query<DueRow[]>(DUE, [id, size]);
  const withheld = due.filter(isOfErasedVisitor);
  if (withheld.length) await tx.query(WITHHOLD, [id, withheld.map((row) => row.id)]);
  return due.filter((row) => !withheld.includes(row));
}

export async function recordOutcomes(
  tx: EntityManager,
  webhookId: string,
  outcomes: Outcome[],
): Promise<void> {
  const rows = outcomes.map(({ id, tries, maxTries, attempt }) => ({
    id,
    tries,
    ...attempt,
    ...deliveryAfter(attempt, tries, maxTries),
  }));
  await tx.query(RECORD, [webhookId, JSON.stringify(rows), rows.map(({ id }) => id)]);
}
