import { Controller } from '@nestjs/common';
import type { WakilEvent } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { OnEvents } from '@wakil/messaging';

const ERASE = `
  DELETE FROM conversation.conversations WHERE session_id = $1 AND stay >= $2 AND ($3::text IS NULL OR stay < $3)`;

@Controller()
export class ErasuresController {
  constructor(private readonly db: Database) {}

  @OnEvents({ service: 'conversation', name: 'erasures', streams: ['sessions'] })
  async erase(events: WakilEvent<'sessions'>[]): Promise<void> {
    for (const { type, data } of events)
      if (type === 'wakil.session.erased')
        await this.db.rows(ERASE, [data.sessionId, data.from ?? '', data.until]);
  }
}
