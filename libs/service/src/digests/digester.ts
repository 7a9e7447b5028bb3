import { idAt } from '@wakil/contracts';
import type { Database } from '@wakil/database';
import type { Sealer } from '@wakil/sealing';
import { createHmac, randomBytes } from 'node:crypto';
import { sealedColumn } from '../master-keys/resealers';
import { DigestKeyRow } from './digest-key.entity';

const KEY_ID = idAt(1);
const OWNER = 'account digests';

export const digestKeyResealer = sealedColumn('digest_key', 'key', () => OWNER);

/** Turns a name into something that can be stored in the clear and looked up, but not guessed from. */
export class Digester {
  private key?: Buffer;

  constructor(
    private readonly db: Database,
    private readonly sealer: Sealer,
  ) {}

  /** Call it outside any transaction. */
  async load(): Promise<(name: string) => string> {
    const key = (this.key ??= await this.storedKey());
    return (name) => createHmac('sha256', key).update(name).digest('base64url');
  }

  /** Of replicas that make the key together, the first one's holds. */
  private async storedKey(): Promise<Buffer> {
    const { manager } = this.db;
    const stored = await manager.findOneBy(DigestKeyRow, { id: KEY_ID });
    if (stored) return this.sealer.openBytes(stored.key, OWNER);
    const row = { id: KEY_ID, key: this.sealer.sealBytes(randomBytes(32), OWNER) };
    await manager.createQueryBuilder().insert().into(DigestKeyRow).values(row).orIgnore().execute();
    return this.storedKey();
  }
}
