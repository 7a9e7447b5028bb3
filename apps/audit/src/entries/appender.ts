import { Injectable } from '@nestjs/common';
import { personalOwner, type WakilEvent } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Sealer } from '@wakil/sealing';
import type { EntityManager } from 'typeorm';
import { Chain, readHead } from '../chain/chain';
import { ERASED, eraseInLetters, sessionOf } from '../dead-letters/erased-letters';
import { project } from '../runs/projection';

const KNOWN = `
  SELECT id::text AS name FROM audit.entries WHERE id = ANY($1)
  UNION ALL SELECT subject FROM audit.entries WHERE type = '${ERASED}' AND subject = ANY($2)`;

const APPEND = `
  WITH added AS (
    INSERT INTO audit.entries (id, source, type, subject, time, data, personal, sequence, hash, personal_proof)
    SELECT id, source, type, subject, time, data::json, decode(personal, 'base64'), sequence, hash, proof
    FROM json_to_recordset($1) AS event (
      id uuid, source text, type text, subject text, time timestamptz, data text, personal text, sequence bigint, hash text, proof text)
    RETURNING type, data
  ), moved AS (UPDATE audit.chain SET sequence = $2, link = $3),
  projected AS (${project('SELECT * FROM added')} RETURNING data)
  SELECT audit.count_runs(json_agg(data)) FROM projected`;

/** The log's only way in: it knows nothing but what events tell it. Replicas take turns at the chain's end. */
@Injectable()
export class Appender {
  constructor(
    private readonly db: Database,
    private readonly sealer: Sealer,
    private readonly chain: Chain,
  ) {}

  append(events: WakilEvent[]): Promise<void> {
    return this.db.manager.transaction(async (tx) => {
      const head = await readHead(tx, 'FOR UPDATE');
      // Events that came before, and sessions that were erased before a late event of theirs.
      const found = await tx.query<{ name: string }[]>(KNOWN, [
        events.map(({ id }) => id),
        events.map(sessionOf).filter(Boolean),
      ]);
      const known = new Set(found.map(({ name }) => name));
      const fresh = events.filter(({ id }) => !known.has(id) && known.add(id));
      if (!fresh.length) return;
      const rows = fresh.map((event) => {
        const { id, source, type, subject, time, data } = event;
        // During a rotation, an event may come from a service that still seals with the key before.
        const personal =
          event.personal && !known.has(sessionOf(event))
            ? this.sealer.reseal(event.personal, personalOwner(subject))
            : undefined;
        const entry = { id, source, type, subject, time: new Date(time), data: JSON.stringify(data) };
        const proof = this.chain.personalProof(entry, personal ? Buffer.from(personal, 'base64') : null);
        return { ...entry, ...this.chain.key.extend(head, entry), personal, proof };
      });
      await tx.query(APPEND, [JSON.stringify(rows), head.sequence, head.link]);
      const erased = fresh.filter(({ type }) => type === ERASED);
      if (erased.length) await this.erase(tx, erased.map(sessionOf));
    });
  }

  private async erase(tx: EntityManager, sessionIds: string[]): Promise<void> {
    const entries = await tx.query<{ id: string; subject: string }[]>(
      'SELECT id, subject FROM audit.entries WHERE session_id = ANY($1) AND personal IS NOT NULL',
      [sessionIds],
    );
    await tx.query(
      `UPDATE audit.entries old SET personal = NULL, personal_proof = proof
       FROM unnest($1::uuid[], $2::text[]) AS new (id, proof) WHERE old.id = new.id`,
      [entries.map(({ id }) => id), entries.map((entry) => this.chain.personalProof(entry, null))],
    );
    await eraseInLetters(tx, this.sealer);
  }
}
