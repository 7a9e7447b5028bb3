import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Problem, type Transcript, type TranscriptSummary, UUID } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { MoreThan, Repository } from 'typeorm';
import { forStaff } from '../messages/chat-message';
import type { ConversationRef } from '../state/conversation';
import { viewOf } from '../state/handoff';
import { ConversationStore } from '../storage/conversation-store';
import { ConversationRow, handoffIn } from '../storage/conversation.entity';
import { RatingStore } from '../storage/rating-store';
import { Notes } from './notes';

const select = {
  id: true,
  agentId: true,
  agentVersion: true,
  sessionId: true,
  channel: true,
  stay: true,
  revision: true,
  inboxSince: true,
  operator: true,
  waitUntil: true,
  startedAt: true,
  updatedAt: true,
};

const summaryOf = (row: ConversationRow): TranscriptSummary => ({
  id: row.id,
  agentId: row.agentId,
  agentVersion: row.agentVersion,
  sessionId: row.sessionId ?? undefined,
  channel: row.channel ?? undefined,
  handedOff: !!row.inboxSince,
  startedAt: row.startedAt,
  updatedAt: row.updatedAt,
});

/** Conversations as staff read them. */
@Injectable()
export class Transcripts {
  constructor(
    @InjectRepository(ConversationRow) private readonly conversations: Repository<ConversationRow>,
    private readonly store: ConversationStore,
    private readonly ratings: RatingStore,
    private readonly notes: Notes,
  ) {}

  async read(agentId: string, id: string): Promise<Transcript> {
    const row = await this.rowOf(agentId, id);
    const handoff = handoffIn(row);
    return {
      ...summaryOf(row),
      revision: row.revision,
      handoff: handoff && viewOf(handoff),
      messages: (await this.store.messages(id)).map(forStaff),
      ratings: await this.ratings.of(id),
      notes: await this.notes.of(id),
    };
  }

  /** Refuses unless the agent has this conversation. */
  async find(agentId: string, id: string): Promise<ConversationRef> {
    const { agentVersion, sessionId, stay } = await this.rowOf(agentId, id);
    return { id, agentId, agentVersion, sessionId: sessionId ?? undefined, stay };
  }

  /** Whether its session has started another conversation since. Ids grow with time. */
  async hasNewer({ id, sessionId }: ConversationRef): Promise<boolean> {
    return !!sessionId && this.conversations.existsBy({ sessionId, id: MoreThan(id) });
  }

  private async rowOf(agentId: string, id: string): Promise<ConversationRow> {
    const row =
      UUID.pattern.test(id) && (await this.conversations.findOne({ where: { id, agentId }, select }));
    if (!row) throw new Problem('not_found', because('conversation.transcript_not_found'));
    return row;
  }
}
