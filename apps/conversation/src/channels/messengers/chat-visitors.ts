import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { VisitorView } from '@wakil/contracts';
import { Transport } from '@wakil/messaging';
import { Repository } from 'typeorm';
import type { Participant } from '../../participants/participant';
import { viewIfAny } from '../../participants/view-if-any';
import type { Conversation } from '../../state/conversation';
import { ChatRow } from '../../storage/chat.entity';
import { ConversationStore } from '../../storage/conversation-store';
import { threadKeyOf } from '../../storage/thread-key';

type Chat = Pick<ChatRow, 'id' | 'agentId' | 'agentSince' | 'type' | 'origin' | 'sessionId' | 'thread'>;

export interface ChatVisitor {
  participant: Participant & { sessionId: string };
  threadId: string;
  /** Absent until its first turn. */
  conversation?: Conversation;
}

/** A chat's visitor holds no token, so Wakil keeps a session for them. */
@Injectable()
export class ChatVisitors {
  constructor(
    @InjectRepository(ChatRow) private readonly chats: Repository<ChatRow>,
    private readonly store: ConversationStore,
    private readonly transport: Transport,
  ) {}

  /** Undefined if the chat has no session, or no longer. */
  async find(chat: Chat): Promise<ChatVisitor | undefined> {
    const view = chat.sessionId ? await viewIfAny(this.transport, chat.sessionId) : undefined;
    return chat.sessionId && view ? this.visitorIn(chat, chat.sessionId, view) : undefined;
  }

  async findOrOpen(chat: Chat): Promise<ChatVisitor> {
    const found = await this.find(chat);
    if (found) return found;
    const sessionId = await this.transport.ask('session.open', { agentId: chat.agentId, channel: chat.type });
    await this.chats.update(chat.id, { sessionId });
    chat.sessionId = sessionId;
    return this.visitorIn(chat, sessionId, await this.transport.ask('session.view', { sessionId }));
  }

  /** The same visitor, about to begin another conversation. */
  async inNewThread(chat: Chat, { participant }: ChatVisitor): Promise<ChatVisitor> {
    await this.chats.update(chat.id, { thread: ++chat.thread });
    return this.visitorIn(chat, participant.sessionId, participant.view);
  }

  private async visitorIn(chat: Chat, sessionId: string, view: VisitorView): Promise<ChatVisitor> {
    const { id, agentId, agentSince, type, origin, thread } = chat;
    const caller = { kind: 'visitor' as const, id: sessionId, agentId, agentSince };
    const participant = { caller, agentId, sessionId, view, chat: { id, type, origin } };
    const threadId = `${id}.${thread}`;
    return { participant, threadId, conversation: await this.store.find(threadKeyOf(participant, threadId)) };
  }
}
