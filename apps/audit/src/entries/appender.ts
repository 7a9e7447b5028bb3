import { Injectable } from '@nestjs/common';
import { Batcher } from '@wakil/background';
import { personalOwner, type SessionData, type WakilEvent } from '@wakil/contracts';
import { Database, isOutage, prepared, rowsIn } from '@wakil/database';
import { Sealer } from '@wakil/sealing';
import type { EntityManager } from 'typeorm';
import { Chain, readHead } from '../chain/chain';
import { eraseInLetters } from '../dead-letters/erased-letters';
import { ERASED, isErased, sessionOf } from '../storage/erasures';
import { project } from '../storage/projection';

const KNOWN = `
  SELECT id, NULL::json AS erasure FROM audit.entries WHERE id = ANY($1)
  UNION ALL SELECT id, data FROM audit.entries WHERE type = '${ERASED}' AND subject = ANY($2)`;

/**
 * How each settled run was counted before, for the figures to take back. The statement still sees `audit.runs` as it was.
 * Where retention has removed that row, `previousStatus` tells. A run whose earlier end has not been counted has neither.
 */
const UNDONE = `
  SELECT (coalesce(earlier.data::jsonb, run.data::jsonb || jsonb_build_object('status', run.data->>'previousStatus'))
    || '{"undone": true}')::json
  FROM projected run LEFT JOIN LATERAL (SELECT data FROM audit.runs WHERE id = run.id OFFSET 0) earlier ON true
  WHERE run.data->>'previousStatus' IS NOT NULL AND (earlier.data IS NOT NULL OR (
    SELECT trimmed > 0 AND (run.data->>'startedAt')::timestamptz <
      coalesce((SELECT time FROM audit.entries WHERE sequence = trimmed + 1), now() - interval '1 day')
    FROM audit.chain))`;

const APPEND = prepared(`
  WITH added AS (
    INSERT INTO audit.entries (id, source, type, subject, time, data, personal, sequence, hash, personal_proof)
    SELECT id, source, type, subject, time, data::json, substring($4::bytea FROM start FOR length), sequence, hash, proof
    FROM json_to_recordset($1) AS event (
      id uuid, source text, type text, subject text, time timestamptz, data text, start int, length int, sequence bigint, hash text, proof text)
    RETURNING type, data
  ), moved AS (UPDATE audit.chain SET sequence = $2, link = $3),
  projected AS (${project('SELECT * FROM added')} RETURNING id, data)
  SELECT audit.count_runs(json_agg(data)) FROM (SELECT data FROM projected UNION ALL ${UNDONE}) states`);

const BATCH_BYTES = 4 * 1024 * 1024;
const ENTRY_BYTES = 1024;

/** The log's only way in: it knows nothing but what events tell it. Replicas take turns at the chain's end. */
@Injectable()
export class Appender {
  // Kafka hands over each partition's events apart, and all at once.
  private readonly batcher = new Batcher<WakilEvent[]>((lists) => this.commit(lists.flat()), {
    maxWeight: BATCH_BYTES,
    weigh: (events) => events.reduce((sum, { personal = '' }) => sum + ENTRY_BYTES + personal.length, 0),
    mayBeOneItem: (error) => !isOutage(error),
  });

  constructor(
    private readonly db: Database,
    private readonly sealer: Sealer,
    private readonly chain: Chain,
  ) {}

  append(events: WakilEvent[]): Promise<void> {
    return this.batcher.add(events);
  }

  private commit(events: WakilEvent[]): Promise<void> {
    return this.db.manager.transaction(async (tx) => {
      const head = await readHead(tx, 'FOR UPDATE');
      // Events that came before, and erasures that came before a late event of their visitor's.
      const found = await tx.query<{ id: string; erasure: SessionData | null }[]>(KNOWN, [
        events.map(({ id }) => id),
        events.map(sessionOf).filter(Boolean),
      ]);
      const known = new Set(found.map(({ id }) => id));
      const erasures = found.flatMap(({ erasure }) => erasure ?? []);
      const fresh = events.filter(({ id }) => !known.has(id) && known.add(id));
      if (!fresh.length) return;
      // The personal parts go as they are, end to end, which spares both sides their base64.
      const parts: Buffer[] = [];
      let end = 1;
      const rows = fresh.map((event) => {
        const { id, source, type, subject } = event;
        // During a rotation, an event may come from a service that still seals with the key before.
        const personal =
          event.personal && !isErased(event.data, erasures)
            ? Buffer.from(this.sealer.reseal(event.personal, personalOwner(subject)), 'base64')
            : null;
        const [time, data] = [new Date(event.time), JSON.stringify(event.data)];
        const entry = { id, source, type, subject, time, data };
        const proof = this.chain.personalProof(entry, personal);
        const { sequence, hash } = this.chain.key.extend(head, entry);
        const start = end;
        if (personal) parts.push(personal);
        end += personal?.length ?? 0;
        return {
          id,
          source,
          type,
          subject,
          time: time.toISOString(),
          data,
          sequence,
          hash,
          proof,
          start,
          length: personal?.length,
        };
      });
      await rowsIn(tx, APPEND, [JSON.stringify(rows), head.sequence, head.link, Buffer.concat(parts)]);
      const erased = fresh.flatMap((event) => (event.type === ERASED ? event.data : []));
      if (erased.length) await this.erase(tx, erased);
    });
  }

  private async erase(tx: EntityManager, erasures: SessionData[]): Promise<void> {
    const ofSessions = await tx.query<{ id: string; subject: string; data: object }[]>(
      'SELECT id, subject, data FROM audit.entries WHERE session_id = ANY($1) AND personal IS NOT NULL',
      [erasures.map(({ sessionId }) => sessionId)],
    );
    const entries = ofSessions.filter(({ data }) => isErased(data, erasures));
    await tx.query(
      `UPDATE audit.entries old SET personal = NULL, personal_proof = proof
       FROM unnest($1::uuid[], $2::text[]) AS new (id, proof) WHERE old.id = new.id`,
      [entries.map(({ id }) => id), entries.map((entry) => this.chain.personalProof(entry, null))],
    );
    await eraseInLetters(tx, this.sealer);
  }
}
