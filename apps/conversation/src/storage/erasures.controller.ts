import { Controller } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { WakilEvent } from '@wakil/contracts';
import { OnEvents } from '@wakil/messaging';
import { And, LessThan, MoreThanOrEqual, Repository } from 'typeorm';
import { ConversationRow } from './conversation.entity';

/** An erased stay's conversations go, and with them their messages and unanswered questions. */
@Controller()
export class ErasuresController {
  constructor(
    @InjectRepository(ConversationRow) private readonly conversations: Repository<ConversationRow>,
  ) {}

  @OnEvents({ service: 'conversation', name: 'erasures', streams: ['sessions'] })
  async erase(events: WakilEvent<'sessions'>[]): Promise<void> {
    for (const { type, data } of events) {
      if (type !== 'wakil.session.erased') continue;
      const since = MoreThanOrEqual(data.from ?? '');
      const stay = data.until ? And(since, LessThan(data.until)) : since;
      await this.conversations.delete({ sessionId: data.sessionId, stay });
    }
  }
}
