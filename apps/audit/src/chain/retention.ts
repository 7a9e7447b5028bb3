import { Injectable, Logger, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Loop } from '@wakil/background';
import { Database } from '@wakil/database';
import { daysAgo } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { project } from '../runs/projection';
import { Chain, readAfter, readHead } from './chain';
import { Walk } from './walk';

const EVERY_MS = 600_000;

/** Removes the chain's oldest entries, and signs where it now starts. Figures stay: they name no visitor. */
@Injectable()
export class Retention implements OnApplicationBootstrap, OnModuleDestroy {
  private loop?: Loop;

  constructor(
    private readonly db: Database,
    private readonly chain: Chain,
    private readonly settings: Settings,
  ) {}

  onApplicationBootstrap(): void {
    const days = this.settings.retentionDays;
    if (!days) return;
    this.loop = new Loop('Retention', async () => ((await this.trim(daysAgo(days))) ? 0 : EVERY_MS));
    this.loop.start();
  }

  async onModuleDestroy(): Promise<void> {
    await this.loop?.stop();
  }

  /** One batch. False when nothing more can go. */
  trim(before: Date): Promise<boolean> {
    return this.db.manager.transaction(async (tx) => {
      const head = await readHead(tx, 'FOR UPDATE');
      const entries = await readAfter(tx, 'sequence', head.trimmed);
      const young = entries.findIndex(({ time }) => time >= before);
      const old = young === -1 ? entries : entries.slice(0, young);
      const last = old.at(-1);
      if (!last) return false;
      // Otherwise, backdating an entry would have Wakil itself remove it and sign for that.
      const walk = new Walk(this.chain);
      walk.skipTrimmed(head);
      for (const entry of old) walk.step(entry);
      if (walk.findings[0]) {
        Logger.error(
          `The log is not trimmed, since it does not verify. ${walk.findings[0].message}`,
          undefined,
          'Retention',
        );
        return false;
      }
      const { sequence, hash } = last;
      const runIds = old.filter(({ type }) => type.startsWith('wakil.run.')).map(({ subject }) => subject);
      await tx.query('DELETE FROM audit.entries WHERE sequence > $1 AND sequence <= $2', [
        head.trimmed,
        sequence,
      ]);
      await tx.query('DELETE FROM audit.runs WHERE id = ANY($1)', [runIds]);
      await tx.query(project('SELECT type, data FROM audit.entries WHERE subject = ANY($1)'), [runIds]);
      await tx.query('UPDATE audit.chain SET trimmed = $1, trimmed_hash = $2, trimmed_proof = $3', [
        sequence,
        hash,
        this.chain.key.trimProof(sequence, hash),
      ]);
      return true;
    });
  }
}
