import { Injectable } from '@nestjs/common';
import { Batcher, Pace } from '@wakil/background';
import { personalOwner, type SessionData, type WakilEvent } from '@wakil/contracts';
import { Database, isOutage, rowsIn } from '@wakil/database';
import { Sealer } from '@wakil/sealing';
import type { EntityManager } from 'typeorm';
import { Chain, type Head, readHead } from '../chain/chain';
import { eraseInLetters } from '../dead-letters/erased-letters';
import { ERASED, isErased, sessionOf } from '../storage/erasures';
import { APPEND } from './append-statement';

const KNOWN = `
  SELECT id, NULL::json AS erasure FROM audit.entries WHERE id = ANY(string_to_array($1, ',')::uuid[])
  UNION ALL SELECT id, data FROM audit.entries WHERE type = '${ERASED}' AND subject = ANY($2)`;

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
        events.map(({ id }) => id).join(),
        [...new Set(events.map(sessionOf))].filter(Boolean),
      ]);
      const known = new Set(found.map(({ id }) => id));
      const erasures = found.flatMap(({ erasure }) => erasure ?? []);
      const fresh = events.filter(({ id }) => !known.has(id) && known.add(id));
      if (!fresh.length) return;
      await rowsIn(tx, APPEND, await this.signed(head, fresh, erasures));
      const erased = fresh.flatMap((event) => (event.type === ERASED ? event.data : []));
      if (erased.length) await this.erase(tx, erased);
    });
  }

  /** Chains the events on to `head`, and gives the values for `APPEND`. */
  private async signed(head: Head, events: WakilEvent[], erasures: SessionData[]): Promise<unknown[]> {
    const lines: string[] = [];
    // The personal parts go as they are, end to end, which spares both sides their base64.
    const parts: Buffer[] = [];
    let end = 1;
    const rows: object[] = [];
    const pace = new Pace();
    for (const event of events) {
      if (pace.due) await pace.rest();
      const { id, source, type, subject, time } = event;
      // During a rotation, an event may come from a service that still seals with the key before.
      const personal =
        event.personal && !isErased(event.data, erasures)
          ? Buffer.from(this.sealer.reseal(event.personal, personalOwner(subject)), 'base64')
          : null;
      const entry = { id, source, type, subject, time: new Date(time), data: JSON.stringify(event.data) };
      const proof = this.chain.personalProof(entry, personal);
      const { sequence, hash } = this.chain.key.extend(head, entry);
      const [start, length] = [end, personal?.length];
      lines.push(entry.data);
      if (personal) parts.push(personal);
      end += length ?? 0;
      rows.push({ id, source, type, subject, time, sequence, hash, proof, start, length });
    }
    return [JSON.stringify(rows), lines.join('\n'), head.sequence, head.link, Buffer.concat(parts)];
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
