import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { BackgroundJob } from '@wakil/background';
import { Sealer } from '@wakil/sealing';
import { Equal, LessThanOrEqual, Repository } from 'typeorm';
import { dropExpired, firstExpiry } from '../secrets/stand-ins';
import { ConversationRow } from './conversation.entity';
import { openState, sealState } from './sealed-state';

const BATCH = 100;
const EVERY_MS = 60_000;

/** Takes secrets whose time is up out of the chats that nobody has come back to. */
@Injectable()
export class ExpiredSecrets extends BackgroundJob {
  constructor(
    @InjectRepository(ConversationRow) private readonly conversations: Repository<ConversationRow>,
    private readonly sealer: Sealer,
  ) {
    super('Expired secrets');
  }

  protected async step(): Promise<number> {
    const rows = await this.conversations.find({
      select: { id: true, state: true },
      where: { secretsUntil: LessThanOrEqual(new Date()) },
      take: BATCH,
    });
    for (const { id, state: sealed } of rows) {
      const state = openState(this.sealer, id, sealed as Buffer);
      dropExpired(state);
      // Only if the state is still the one that was read, so that a turn which has saved meanwhile is not undone.
      await this.conversations.update(
        { id, state: Equal(sealed as Buffer) },
        { state: Buffer.from(sealState(this.sealer, id, state), 'base64'), secretsUntil: firstExpiry(state) },
      );
    }
    return rows.length === BATCH ? 0 : EVERY_MS;
  }
}
