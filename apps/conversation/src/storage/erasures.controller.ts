import { Controller } from '@nestjs/common';
import type { WakilEvent } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { OnEvents } from '@wakil/messaging';

@Controller()
export class ErasuresController {
  constructor(private readonly db: Database) {}

  @OnEvents({ service: 'conversation', name: 'erasures', streams: ['sessions'] })
  async erase(events: WakilEvent<'sessions'>[]): Promise<void> {
    const ids = events.filter(({ type }) => type === 'wakil.session.erased').map(({ subject }) => subject);
    if (ids.length)
      await this.db.rows('DELETE FROM conversation.conversations WHERE session_id = ANY($1)', [ids]);
  }
}
