import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import {
  type PageQuery,
  Problem,
  type Transcript,
  type TranscriptPage,
  type TranscriptQuery,
  type TranscriptSummary,
  type UnansweredPage,
  UUID,
} from '@wakil/contracts';
import { pageOf } from '@wakil/database';
import { because } from '@wakil/phrases';
import { HIDDEN } from '@wakil/placeholders';
import { Sealer } from '@wakil/sealing';
import { Replica } from '@wakil/service';
import { IsNull, MoreThanOrEqual, Not, Raw, Repository } from 'typeorm';
import { withAuthor } from '../messages/chat-message';
import { replaceSecrets } from '../secrets/recognise';
import type { ConversationRef } from '../state/conversation';
import { viewOf } from '../state/handoff';
import { ConversationStore } from '../storage/conversation-store';
import { ConversationRow, handoffIn } from '../storage/conversation.entity';
import { RatingStore } from '../storage/rating-store';
import { sealOwner } from '../storage/sealed-state';
import { UnansweredRow } from '../storage/unanswered.entity';
import { Notes } from './notes';

const select = {
  id: true,
  agentId: true,
  agentVersion: true,
  sessionId: true,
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
  handedOff: !!row.inboxSince,
  startedAt: row.startedAt,
  updatedAt: row.updatedAt,
});

/** Conversations as staff read them. */
@Injectable()
export class Transcripts {
  constructor(
    @InjectRepository(ConversationRow) private readonly conversations: Repository<ConversationRow>,
    @InjectRepository(UnansweredRow) private readonly questions: Repository<UnansweredRow>,
    private readonly store: ConversationStore,
    private readonly ratings: RatingStore,
    private readonly notes: Notes,
    private readonly sealer: Sealer,
    private readonly replica: Replica,
  ) {}

  async list(agentId: string, { sessionId, handedOff, ...query }: TranscriptQuery): Promise<TranscriptPage> {
    const where = {
      agentId,
      sessionId,
      inboxSince: handedOff === undefined ? undefined : handedOff ? Not(IsNull()) : IsNull(),
      agentVersion: MoreThanOrEqual(this.firstVersionOf(agentId)),
    };
    const { items, next } = await pageOf(this.conversations.manager, ConversationRow, query, {
      where,
      select,
    });
    return { items: items.map(summaryOf), next };
  }

  async read(agentId: string, id: string): Promise<Transcript> {
    const row = await this.rowOf(agentId, id);
    const handoff = handoffIn(row);
    return {
      ...summaryOf(row),
      revision: row.revision,
      handoff: handoff && viewOf(handoff),
      messages: (await this.store.messages(id)).map(withAuthor),
      ratings: await this.ratings.of(id),
      notes: await this.notes.of(id),
    };
  }

  /** Refuses unless the agent has this conversation. */
  async find(agentId: string, id: string): Promise<ConversationRef> {
    const { agentVersion, sessionId, stay } = await this.rowOf(agentId, id);
    return { id, agentId, agentVersion, sessionId: sessionId ?? undefined, stay };
  }

  async unanswered(agentId: string, query: PageQuery): Promise<UnansweredPage> {
    // With a join, TypeORM would list every match before it takes a page.
    const conversationId = Raw(
      (column) => `(SELECT agent_version FROM conversation.conversations WHERE id = ${column}) >= :first`,
      { first: this.firstVersionOf(agentId) },
    );
    const page = await pageOf(this.questions.manager, UnansweredRow, query, {
      where: { agentId, conversationId },
    });
    const items = page.items.map(({ id, conversationId, time, question }) => {
      const text = this.sealer.open(question, sealOwner(conversationId)) as string;
      // Release 0.1.0 stored a question as it was typed.
      return { id, conversationId, time, text: replaceSecrets(text, () => HIDDEN) };
    });
    return { items, next: page.next };
  }

  private async rowOf(agentId: string, id: string): Promise<ConversationRow> {
    const row =
      UUID.pattern.test(id) && (await this.conversations.findOne({ where: { id, agentId }, select }));
    if (!row) throw new Problem('not_found', because('conversation.transcript_not_found'));
    return row;
  }

  /** Conversations of lower versions are previews, or belong to a deleted agent that had the same id. */
  private firstVersionOf(agentId: string): number {
    return this.replica.find(agentId)?.since ?? 1;
  }
}
