import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Loop } from '@wakil/background';
import { Database } from '@wakil/database';
import { Sealer } from '@wakil/sealing';
import { dropExpired, firstExpiry } from '../secrets/stand-ins';
import type { State } from './conversation';
import { sealOwner } from './conversation-store';

const BATCH = 100;
const EVERY_MS = 60_000;

/** Takes secrets whose time is up out of the chats that nobody has come back to. */
@Injectable()
export class ExpiredSecrets implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loop = new Loop('Expired secrets', async () => ((await this.remove()) ? 0 : EVERY_MS));

  constructor(
    private readonly db: Database,
    private readonly sealer: Sealer,
  ) {}

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  /** True while there may be more. */
  private async remove(): Promise<boolean> {
    const rows = await this.db.rows<{ id: string; state: Buffer }>(
      `SELECT id, state FROM conversation.conversations WHERE secrets_until <= $1 LIMIT ${BATCH}`,
      [new Date()],
    );
    for (const { id, state: sealed } of rows) {
      const state = this.sealer.open(sealed, sealOwner(id)) as State;
      dropExpired(state);
      // What a turn has saved meanwhile stays.
      await this.db.rows(
        `UPDATE conversation.conversations SET (state, secrets_until) = (decode($3, 'base64'), $4) WHERE id = $1 AND state = $2`,
        [id, sealed, this.sealer.seal(state, sealOwner(id)), firstExpiry(state)],
      );
    }
    return rows.length === BATCH;
  }
}
