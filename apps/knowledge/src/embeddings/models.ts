import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Loop } from '@wakil/background';
import { Database } from '@wakil/database';
import { Settings, StartupError } from '@wakil/settings';
import { randomUUID } from 'node:crypto';
import { Not, Raw, type Repository } from 'typeorm';
import { ModelRow } from './model.entity';
import { VectorTable } from './vector-table';

const RENEW_EVERY_MS = 2000;

const endedAgo = (interval: string) => Raw((column) => `${column} < now() - interval '${interval}'`);

/** The vectors of the model that this replica is set to, and the lease on making them. */
@Injectable()
export class Models implements OnModuleInit, OnModuleDestroy {
  /** Undefined where no model is set. */
  table?: VectorTable;
  /** Whether this replica is the one that embeds records. Should two think so, they only repeat work. */
  leads = false;
  private readonly rows: Repository<ModelRow>;
  private readonly owner = randomUUID();
  private readonly loop = new Loop('Embeddings lease', () => this.renew());

  constructor(
    private readonly db: Database,
    private readonly settings: Settings,
  ) {
    this.rows = db.manager.getRepository(ModelRow);
  }

  async onModuleInit(): Promise<void> {
    const { embeddings } = this.settings;
    if (embeddings) {
      await this.installPgvector();
      const model = { name: embeddings.model, prefix: embeddings.passagePrefix };
      // A copy, since TypeORM adds the generated columns to the object that it inserts.
      await this.rows
        .createQueryBuilder()
        .insert()
        .values({ ...model })
        .orIgnore()
        .execute();
      const { key } = await this.rows.findOneByOrFail(model);
      this.table = new VectorTable(this.db, key);
    }
    this.loop.start();
  }

  async onModuleDestroy(): Promise<void> {
    await this.loop.stop();
    // If the database is down, the lease runs out by itself.
    await this.rows.update({ leaseOwner: this.owner }, { leaseUntil: () => 'now()' }).catch(() => undefined);
  }

  private async installPgvector(): Promise<void> {
    try {
      await this.db.rows(
        `SELECT pg_advisory_xact_lock(hashtext('wakil knowledge')); CREATE EXTENSION IF NOT EXISTS vector`,
      );
      const [recent] = await this.db.rows(
        `SELECT FROM pg_extension WHERE extname = 'vector' AND string_to_array(extversion, '.')::int[] >= '{0,8}'`,
      );
      if (!recent) throw new Error('its version is too old');
    } catch (error) {
      throw new StartupError(
        `WAKIL_EMBEDDINGS_URL needs pgvector 0.8 or later in PostgreSQL (${(error as Error).message}). Install it ` +
          'and run CREATE EXTENSION vector as a superuser, or unset WAKIL_EMBEDDINGS_URL and _MODEL to search by keywords.',
      );
    }
  }

  private async renew(): Promise<number> {
    const key = this.table?.model ?? 0;
    const { affected } = await this.rows.update(
      [
        { key, leaseOwner: this.owner },
        { key, leaseUntil: endedAgo('0 seconds') },
      ],
      { leaseOwner: this.owner, leaseUntil: () => `now() + interval '15 seconds'` },
    );
    this.leads = Boolean(affected);
    // Not at once: replicas of two models overlap in a rolling update, and a change may be taken back.
    const unused = await this.rows.findBy({ key: Not(key), leaseUntil: endedAgo('1 day') });
    for (const model of unused) await new VectorTable(this.db, model.key).drop();
    return RENEW_EVERY_MS;
  }
}
