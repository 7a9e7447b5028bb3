import { Injectable } from '@nestjs/common';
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
import { Database } from '@wakil/database';
import { HIDDEN } from '@wakil/placeholders';
import { Sealer } from '@wakil/sealing';
import { Replica } from '@wakil/service';
import { replaceSecrets } from '../secrets/recognise';
import { ConversationStore, sealOwner } from '../storage/conversation-store';

const SUMMARY = `SELECT id, agent_id AS "agentId", agent_version AS "agentVersion", session_id AS "sessionId",
  handed_off AS "handedOff", started_at AS "startedAt", updated_at AS "updatedAt" FROM conversation.conversations`;

type Row = Omit<TranscriptSummary, 'sessionId'> & { sessionId: string | null };

const summaryOf = (row: Row) => ({ ...row, sessionId: row.sessionId ?? undefined });

/** Conversations as staff read them. */
@Injectable()
export class Transcripts {
  constructor(
    private readonly db: Database,
    private readonly store: ConversationStore,
    private readonly sealer: Sealer,
    private readonly replica: Replica,
  ) {}

  async list(agentId: string, { sessionId, handedOff, ...query }: TranscriptQuery): Promise<TranscriptPage> {
    const filters = `agent_version >= $4 AND ($5::uuid IS NULL OR session_id = $5) AND ($6::boolean IS NULL OR handed_off = $6)`;
    const page = await this.page<Row>(`${SUMMARY} WHERE ${filters}`, agentId, query, [sessionId, handedOff]);
    return { ...page, items: page.items.map(summaryOf) };
  }

  async read(agentId: string, id: string): Promise<Transcript> {
    const [row] = UUID.pattern.test(id)
      ? await this.db.rows<Row>(`${SUMMARY} WHERE id = $1 AND agent_id = $2`, [id, agentId])
      : [];
    if (!row) throw new Problem('not_found', 'There is no such transcript. It may have been erased.');
    return { ...summaryOf(row), messages: await this.store.messages(id) };
  }

  async unanswered(agentId: string, query: PageQuery): Promise<UnansweredPage> {
    const { items, next } = await this.page<{
      id: string;
      conversationId: string;
      time: Date;
      question: Buffer;
    }>(
      `SELECT id, conversation_id AS "conversationId", time, question FROM conversation.unanswered
       WHERE (SELECT agent_version FROM conversation.conversations WHERE id = conversation_id) >= $4`,
      agentId,
      query,
    );
    const open = ({ question, ...item }: (typeof items)[number]) => ({
      ...item,
      // Release 0.1.0 stored a question as it was typed.
      text: replaceSecrets(
        this.sealer.open(question, sealOwner(item.conversationId)) as string,
        () => HIDDEN,
      ),
    });
    return { items: items.map(open), next };
  }

  /** `$4` is the agent's first version, which leaves out previews and what a deleted agent of its id had. */
  private async page<Row extends { id: string }>(
    select: string,
    agentId: string,
    query: PageQuery,
    values: unknown[] = [],
  ) {
    const { cursor, limit = 50 } = query;
    const rows = await this.db.rows<Row>(
      `${select} AND agent_id = $1 AND ($2::uuid IS NULL OR id < $2) ORDER BY id DESC LIMIT $3`,
      [agentId, cursor, limit + 1, this.replica.find(agentId)?.since ?? 1, ...values],
    );
    return { items: rows.slice(0, limit), next: rows.length > limit ? (rows[limit - 1] as Row).id : null };
  }
}
