import { Injectable, type OnModuleInit } from '@nestjs/common';
import { personalOwner } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Sealer, SealError } from '@wakil/sealing';
import { randomBytes, randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { type Chained, ChainKey, type End } from './chain-key';
import { ChainRow } from './chain.entity';

export const CHAIN_KEY_OWNER = 'audit chain';

export type Head = Omit<ChainRow, 'id' | 'key'>;

export interface StoredEntry extends Chained {
  position: string;
  sequence: number;
  hash: string;
  personal: Buffer | null;
  proof: string;
}

/** Every append to the log reads it, so this is plain SQL. */
export async function readHead(tx: EntityManager, lock: '' | 'FOR SHARE' | 'FOR UPDATE' = ''): Promise<Head> {
  const [head] = await tx.query<[Head]>(
    `SELECT sequence::float8, link, trimmed::float8, trimmed_hash AS "trimmedHash", trimmed_proof AS "trimmedProof" FROM audit.chain ${lock}`,
  );
  return head;
}

/** The next entries in the order of a column: up to 500, and not much over 8 MB. */
export const readAfter = (tx: EntityManager, column: 'sequence' | 'position', after: number | string) =>
  tx.query<StoredEntry[]>(
    `SELECT id, source, type, subject, time, data::text, position, sequence::float8, hash, personal, personal_proof AS proof
     FROM (SELECT *, sum(octet_length(personal)) OVER (ORDER BY ${column} ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS before
           FROM audit.entries WHERE ${column} > $1 ORDER BY ${column} LIMIT 500) entry
     WHERE coalesce(before, 0) < 8e6 ORDER BY entry.${column}`,
    [after],
  );

/** Holds the chain's key. It is random and sealed, so a new master key changes no hash and spoils no checkpoint. */
@Injectable()
export class Chain implements OnModuleInit {
  key!: ChainKey;

  constructor(
    private readonly db: Database,
    private readonly sealer: Sealer,
  ) {}

  onModuleInit(): Promise<void> {
    return this.db.manager.transaction(async (tx) => {
      await tx.query(`SELECT pg_advisory_xact_lock(hashtext('wakil audit chain'))`);
      const [stored] = await tx.find(ChainRow);
      const key = stored ? this.sealer.openBytes(stored.key, CHAIN_KEY_OWNER) : randomBytes(32);
      this.key = new ChainKey(key);
      if (stored) return;
      const { sequence, link } = await this.chainEarlier(tx);
      await tx.insert(ChainRow, {
        id: randomUUID(),
        key: this.sealer.sealBytes(key, CHAIN_KEY_OWNER),
        sequence,
        link,
        trimmed: 0,
        trimmedHash: '',
        trimmedProof: this.key.trimProof(0, ''),
      });
    });
  }

  /** Signs the personal part, or its absence. It is outside the chain so that an erasure leaves no digest to guess from. */
  personalProof({ id, subject }: { id: string; subject: string }, personal: Buffer | null): string {
    if (!personal) return this.key.sign('no personal part', [id]);
    try {
      return this.key.sign('personal', [id], this.sealer.openBytes(personal, personalOwner(subject)));
    } catch (error) {
      if (error instanceof SealError) return this.key.sign('unreadable', [id], personal);
      throw error;
    }
  }

  // Once only, and all or nothing: a row that is slipped in later is never signed.
  private async chainEarlier(tx: EntityManager): Promise<End> {
    const end = this.key.endAt(0, '');
    await tx.query('CREATE INDEX unchained ON audit.entries (position)');
    for (let after = '0'; ;) {
      const entries = await readAfter(tx, 'position', after);
      const last = entries.at(-1);
      if (!last) break;
      const rows = entries.map((entry) => ({
        id: entry.id,
        ...this.key.extend(end, entry),
        proof: this.personalProof(entry, entry.personal),
      }));
      await tx.query(
        `UPDATE audit.entries old SET (sequence, hash, personal_proof) = (new.sequence, new.hash, proof)
         FROM json_to_recordset($1) AS new (id uuid, sequence bigint, hash text, proof text) WHERE old.id = new.id`,
        [JSON.stringify(rows)],
      );
      after = last.position;
    }
    await tx.query('DROP INDEX audit.unchained');
    return end;
  }
}
