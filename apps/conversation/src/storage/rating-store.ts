import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { Rating } from '@wakil/contracts';
import { Outbox } from '@wakil/messaging';
import { newId, Sealer } from '@wakil/sealing';
import { Repository } from 'typeorm';
import type { ConversationRef } from '../state/conversation';
import { conversationEvent } from './conversation-event';
import { RatingRow } from './rating.entity';
import { sealOwner } from './sealed-state';

@Injectable()
export class RatingStore {
  constructor(
    @InjectRepository(RatingRow) private readonly rows: Repository<RatingRow>,
    private readonly outbox: Outbox,
    private readonly sealer: Sealer,
  ) {}

  /** It replaces any earlier rating of the same message. */
  async save(conversation: ConversationRef, { messageId, verdict, remark }: Rating): Promise<void> {
    const conversationId = conversation.id;
    const sealed = remark ? Buffer.from(this.sealer.seal(remark, sealOwner(conversationId)), 'base64') : null;
    const row = { id: newId(), conversationId, messageId, verdict, time: new Date(), remark: sealed };
    await this.outbox.transaction(async (tx, emit) => {
      await tx.upsert(RatingRow, row, ['conversationId', 'messageId']);
      emit(
        conversationEvent(this.sealer, conversation, { change: 'rated', messageId, verdict, detail: remark }),
      );
    });
  }

  /** Oldest first. */
  async of(conversationId: string): Promise<Rating[]> {
    const rows = await this.rows.find({ where: { conversationId }, order: { time: 'ASC' } });
    return rows.map(({ messageId, verdict, remark }) => ({
      messageId,
      verdict,
      remark: remark ? (this.sealer.open(remark, sealOwner(conversationId)) as string) : undefined,
    }));
  }
}
