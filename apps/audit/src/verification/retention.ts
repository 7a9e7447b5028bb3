import { Injectable, Logger } from '@nestjs/common';
import { BackgroundJob } from '@wakil/background';
import { Database } from '@wakil/database';
import { daysAgo } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { Between, In } from 'typeorm';
import { Chain, readAfter, readHead } from '../chain/chain';
import { ChainRow } from '../chain/chain.entity';
import { EntryRow } from '../storage/entry.entity';
import { LoggedRunRow } from '../storage/logged-run.entity';
import { latestStates, project } from '../storage/projection';
import { Walk } from './walk';

const EVERY_MS = 600_000;
const REMAINING = latestStates('SELECT type, data FROM audit.entries WHERE subject = ANY($1)');

/** Removes the chain's oldest entries, and signs where it now starts. Figures stay: they name no visitor. */
@Injectable()
export class Retention extends BackgroundJob {
  constructor(
    private readonly db: Database,
    private readonly chain: Chain,
    private readonly settings: Settings,
  ) {
    super('Retention');
  }

  protected async step(): Promise<number> {
    const days = this.settings.retentionDays;
    return days && (await this.trim(daysAgo(days))) ? 0 : EVERY_MS;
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
      await tx.delete(EntryRow, { sequence: Between(head.trimmed + 1, sequence) });
      await tx.delete(LoggedRunRow, { id: In(runIds) });
      await tx.query(project(`(${REMAINING}) states`), [runIds]);
      await tx.updateAll(ChainRow, {
        trimmed: sequence,
        trimmedHash: hash,
        trimmedProof: this.chain.key.trimProof(sequence, hash),
      });
      return true;
    });
  }
}
