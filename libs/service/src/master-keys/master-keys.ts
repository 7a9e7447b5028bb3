import { Logger, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Loop, within } from '@wakil/background';
import { migration, type Migration } from '@wakil/database';
import { StartupError } from '@wakil/settings';
import { In, Not, Raw, type Repository } from 'typeorm';
import { MasterKeyRow } from './master-key.entity';
import type { Resealer, ResealParts } from './resealers';

const BEAT_MS = 1000;
/** No replica has sealed with a key for this long, so none is left that does. */
const longUnused = () => Raw((usedAt) => `${usedAt} < now() - interval '8 seconds'`);

export const masterKeyMigration = (schema: string): Migration =>
  migration(
    'MasterKeys',
    '2027-01-01T00:03Z',
    `-- The keys that data in this schema may be sealed with.
     CREATE TABLE ${schema}.master_keys (key_id text PRIMARY KEY, used_at timestamptz NOT NULL);`,
  );

/** Knows which master keys a service's data needs, and moves it off those that no replica seals with any more. */
export class MasterKeys implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly rows: Repository<MasterKeyRow>;
  private readonly beating = new Loop('Master keys', () => this.use().then(() => BEAT_MS));
  private readonly retiring = new Loop('Master keys', () => this.retire().then(() => BEAT_MS));

  constructor(
    private readonly parts: ResealParts,
    private readonly resealers: Resealer[],
  ) {
    this.rows = parts.db.manager.getRepository(MasterKeyRow);
  }

  /** Refuses to start without a key that stored data needs. */
  async check(): Promise<void> {
    const { db, sealer } = this.parts;
    if (await this.rows.existsBy({ keyId: Not(In(sealer.keyIds)) })) {
      throw new StartupError(
        `The ${db.schema} service has data that was encrypted with another master key. Set WAKIL_MASTER_KEY to that key or, to rotate it, list it in WAKIL_OTHER_MASTER_KEYS.`,
      );
    }
    await this.use();
  }

  onApplicationBootstrap(): void {
    if (this.parts.sealer.keyIds.length === 1) return;
    this.beating.start();
    this.retiring.start();
  }

  // A pass over a large table is not waited for: it starts again with the next process.
  async onModuleDestroy(): Promise<void> {
    await within<unknown>(BEAT_MS, Promise.all([this.beating.stop(), this.retiring.stop()]), () => undefined);
  }

  private async use(): Promise<void> {
    await this.rows.upsert({ keyId: this.parts.sealer.keyId, usedAt: () => 'now()' }, ['keyId']);
  }

  private async retire(): Promise<void> {
    const { db, sealer } = this.parts;
    for (const { keyId } of await this.rows.findBy({ keyId: Not(sealer.keyId), usedAt: longUnused() })) {
      let found = 0;
      for (const reseal of this.resealers) found += await reseal(this.parts, keyId);
      // Only a whole pass that finds nothing shows that the key is no longer needed.
      if (!found && (await this.rows.delete({ keyId, usedAt: longUnused() })).affected)
        Logger.warn(`The ${db.schema} service no longer needs the old master key.`, 'Master keys');
    }
  }
}
