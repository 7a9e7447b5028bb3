import type { ReplicaChange, ReplicaKind, ReplicaValues } from '@wakil/contracts';
import { type Database, migration, type Migration } from '@wakil/database';
import { parseJson, stringifyJson } from '@wakil/json';
import { Any, type EntityManager, In } from 'typeorm';
import { ReplicaPositionRow, ReplicaRow } from './replica.entity';

const PAGE_ROWS = 1000;
const PAGE_BYTES = 4 * 1024 * 1024;

export const replicaMigration = (schema: string): Migration =>
  migration(
    'Replica',
    '2027-01-01T00:02Z',
    `-- A removed entry stays, with no value, so that a late event cannot bring it back.
     CREATE TABLE ${schema}.replica (kind text, key text, revision int NOT NULL UNIQUE, value text, PRIMARY KEY (kind, key));

     CREATE TABLE ${schema}.replica_position (revision int NOT NULL);
     INSERT INTO ${schema}.replica_position VALUES (0);`,
  );

const toChange = ({ kind, key, revision, value }: ReplicaRow) =>
  ({ kind, key, revision, value: value && parseJson(value, Infinity) }) as ReplicaChange;

/** A service's stored copy of the configuration. The config service's own is the one that the others follow. */
export class ReplicaTable {
  private readonly table: string;

  constructor(private readonly db: Database) {
    this.table = `${db.schema}.replica`;
  }

  /** Every change up to this revision is in the table. */
  async position(): Promise<number> {
    return (await this.db.manager.findOneByOrFail(ReplicaPositionRow, { id: 1 })).revision;
  }

  /** The position, which nobody else can move until the transaction ends. */
  async lockPosition(tx: EntityManager): Promise<number> {
    const lock = { mode: 'pessimistic_write' } as const;
    return (await tx.findOneOrFail(ReplicaPositionRow, { where: { id: 1 }, lock })).revision;
  }

  /** Idempotent, and safe for replicas to call at once: only a later revision replaces an entry. */
  async write(tx: EntityManager, changes: ReplicaChange[], position: number): Promise<void> {
    await tx.query(`UPDATE ${this.table}_position SET revision = greatest(revision, $1)`, [position]);
    for (const { kind, key, revision, value } of changes) {
      await tx.query(
        `INSERT INTO ${this.table} AS old VALUES ($1, $2, $3, $4)
         ON CONFLICT (kind, key) DO UPDATE SET revision = $3, value = $4 WHERE old.revision < $3`,
        [kind, key, revision, value && stringifyJson(value)],
      );
    }
  }

  async get<Kind extends ReplicaKind>(kind: Kind, key: string): Promise<ReplicaValues[Kind] | undefined> {
    const row = await this.db.manager.findOneBy(ReplicaRow, { kind, key });
    return (row && (toChange(row).value as ReplicaValues[Kind] | null)) ?? undefined;
  }

  async some(kind: ReplicaKind, keys: string[]): Promise<ReplicaChange[]> {
    return (await this.db.manager.findBy(ReplicaRow, { kind, key: Any(keys) })).map(toChange);
  }

  async all(kinds: ReplicaKind[]): Promise<ReplicaChange[]> {
    return (await this.db.manager.findBy(ReplicaRow, { kind: In(kinds) })).map(toChange);
  }

  /** The next page of changes, in order. */
  async after(revision: number, kinds: ReplicaKind[]): Promise<ReplicaChange[]> {
    const rows = await this.db.rows<ReplicaRow>(
      `SELECT * FROM (
         SELECT *, sum(octet_length(value)) OVER (ORDER BY revision ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS bytes
         FROM ${this.table} WHERE revision > $1 AND kind = ANY($2) ORDER BY revision LIMIT ${PAGE_ROWS}
       ) page WHERE coalesce(bytes, 0) < ${PAGE_BYTES} ORDER BY revision`,
      [revision, kinds],
    );
    return rows.map(toChange);
  }
}
