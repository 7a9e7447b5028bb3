import { Controller } from '@nestjs/common';
import type { Ask } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Answers } from '@wakil/messaging';
import { Intake } from './intake';

const SESSIONS = `
  SELECT session_id AS id FROM conversation.conversations WHERE chat_id = $1
  UNION SELECT session_id FROM conversation.chats WHERE id = $1 AND session_id IS NOT NULL`;

/** Lets an erasure name a visitor by the id that their platform gives them. */
@Controller()
export class ChatSessionsController {
  constructor(
    private readonly intake: Intake,
    private readonly db: Database,
  ) {}

  @Answers('conversation.chatSessions')
  async sessions({ agentId, channel: type, userId }: Ask<'conversation.chatSessions'>): Promise<string[]> {
    // People write a phone number with a plus, spaces and dashes. WhatsApp gives only its digits.
    const isNumber = type === 'whatsapp' && /^[+\d\s()-]+$/.test(userId);
    const chat = await this.intake.chatOf(
      { agentId, type },
      isNumber ? userId.replace(/\D/g, '') : userId.trim(),
    );
    return chat ? (await this.db.rows<{ id: string }>(SESSIONS, [chat.id])).map(({ id }) => id) : [];
  }
}
