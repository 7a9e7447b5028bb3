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
import { MoreThanOrEqual, Raw, Repository } from 'typeorm';
import { toChatMessage } from '../messages/chat-message';
import { replaceSecrets } from '../secrets/recognise';
import { ConversationStore } from '../storage/conversation-store';
import { ConversationRow } from '../storage/conversation.entity';
import { sealOwner } from '../storage/sealed-state';
import { UnansweredRow } from '../storage/unanswered.entity';

const select = {
  id: true,
  agentId: true,
  agentVersion: true,
  sessionId: true,
  handedOff: true,
  startedAt: true,
  updatedAt: true,
};

const summaryOf = (row: ConversationRow): TranscriptSummary => ({
  ...row,
  sessionId: row.sessionId ?? undefined,
});

/** Conversations as staff read them. */
@Injectable()
export class Transcripts {
  constructor(
    @InjectRepository(ConversationRow) private readonly conversations: Repository<ConversationRow>,
    @InjectRepository(UnansweredRow) private readonly questions: Repository<UnansweredRow>,
    private readonly store: ConversationStore,
    private readonly sealer: Sealer,
    private readonly replica: Replica,
  ) {}

  async list(agentId: string, { sessionId, handedOff, ...query }: TranscriptQuery): Promise<TranscriptPage> {
    const where = {
      agentId,
      sessionId,
      handedOff,
      agentVersion: MoreThanOrEqual(this.firstVersionOf(agentId)),
    };
    const { items, next } = await pageOf(this.conversations.manager, ConversationRow, query, {
      where,
      select,
    });
    return { items: items.map(summaryOf), next };
  }

  async read(agentId: string, id: string): Promise<Transcript> {
    const row =
      UUID.pattern.test(id) && (await this.conversations.findOne({ where: { id, agentId }, select }));
    if (!row) throw new Problem('not_found', because('conversation.transcript_not_found'));
    return { ...summaryOf(row), messages: (await this.store.messages(id)).map(toChatMessage) };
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

  /** Conversations of lower versions are previews, or belong to a deleted agent that had the same id. */
  private firstVersionOf(agentId: string): number {
    return this.replica.find(agentId)?.since ?? 1;
  }
}
