import { Controller } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { WakilEvent } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { OnEvents, Transport } from '@wakil/messaging';
import { And, LessThan, MoreThanOrEqual, Repository } from 'typeorm';
import { viewIfAny } from '../participants/view-if-any';
import type { ChatRow } from './chat.entity';
import { ConversationRow } from './conversation.entity';

const CHATS_OF_SESSION = `
  SELECT id, session_id AS "sessionId" FROM conversation.chats WHERE session_id = $1
  UNION SELECT id, session_id FROM conversation.chats
  WHERE id IN (SELECT chat_id FROM conversation.conversations WHERE session_id = $1)`;

const ERASE_CHAT = `
  WITH erased AS (DELETE FROM conversation.chats WHERE id = $1 RETURNING id)
  UPDATE conversation.arrivals SET content = NULL WHERE chat_id IN (SELECT id FROM erased) AND content IS NOT NULL`;

/** An erased stay's conversations go, and with them their messages, unanswered questions and the platform's user id. */
@Controller()
export class ErasuresController {
  constructor(
    @InjectRepository(ConversationRow) private readonly conversations: Repository<ConversationRow>,
    private readonly db: Database,
    private readonly transport: Transport,
  ) {}

  @OnEvents({ service: 'conversation', name: 'erasures', streams: ['sessions'] })
  async erase(events: WakilEvent<'sessions'>[]): Promise<void> {
    for (const { type, data } of events) {
      if (type !== 'wakil.session.erased') continue;
      await this.eraseChats(data.sessionId);
      const since = MoreThanOrEqual(data.from ?? '');
      const stay = data.until ? And(since, LessThan(data.until)) : since;
      await this.conversations.delete({ sessionId: data.sessionId, stay });
    }
  }

  /** A chat in which somebody is still logged in is now that account's, and stays. */
  private async eraseChats(erased: string): Promise<void> {
    const chats = await this.db.rows<Pick<ChatRow, 'id' | 'sessionId'>>(CHATS_OF_SESSION, [erased]);
    for (const { id, sessionId } of chats) {
      const view = sessionId ? await viewIfAny(this.transport, sessionId) : undefined;
      if (view?.loggedIn) continue;
      // Nothing can reach the chat any more, so operators must see that its visitor has left.
      if (sessionId && view) await this.transport.ask('session.logout', { sessionId, stay: view.stay });
      await this.db.rows(ERASE_CHAT, [id]);
    }
  }
}
