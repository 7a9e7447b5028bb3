import { Injectable } from '@nestjs/common';
import {
  type ConversationQuery,
  idAt,
  type ListedConversation,
  timeOf,
  type TranscriptPage,
  type TranscriptQuery,
} from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Transport } from '@wakil/messaging';
import { Replica } from '@wakil/service';
import { FirstMessages } from './first-messages';
import { agentValues, HAS_OUTCOME, OF_AGENTS, OUTCOME, VISITOR_WROTE } from './selection';

interface Filters extends Omit<ConversationQuery, 'agentId'>, TranscriptQuery {
  /** Undefined for all. */
  agentIds?: string[];
  account?: string;
  /** Also the chats in which the visitor wrote nothing. */
  withSilent?: boolean;
}

// The stays go first, so that the index on sessions finds their few conversations.
const IN_STAYS = `ARRAY(
  SELECT theirs.id FROM json_to_recordset($9) AS visit ("sessionId" uuid, "from" text, until text)
  JOIN conversation.conversations theirs ON session_id = "sessionId"
  WHERE stay >= coalesce("from", '') AND (until IS NULL OR stay < until))`;

const ratings = (verdict: string) =>
  `(SELECT count(*)::int FROM conversation.ratings WHERE conversation_id = chat.id AND verdict = '${verdict}')`;

// An id tells when its conversation began, so one index serves the period, the order and the cursor.
const listSql = ({ outcome, withSilent }: Filters) => `
  SELECT chat.id, agent_id AS "agentId", agent_version AS "agentVersion", session_id AS "sessionId",
    inbox_since IS NOT NULL AS "handedOff", started_at AS "startedAt", updated_at AS "updatedAt", ${OUTCOME} AS outcome,
    ${ratings('good')} AS "goodRatings", ${ratings('bad')} AS "badRatings", first.message, first.screened
  FROM (
    SELECT * FROM conversation.conversations chat
    WHERE ${OF_AGENTS} AND ${withSilent ? 'true' : VISITOR_WROTE} AND ${outcome ? HAS_OUTCOME[outcome] : 'true'}
      AND ($3::uuid IS NULL OR id >= $3) AND ($4::uuid IS NULL OR id < $4) AND ($5::uuid IS NULL OR id < $5)
      AND ($6::uuid IS NULL OR session_id = $6) AND ($7::boolean IS NULL OR (inbox_since IS NOT NULL) = $7)
      AND ($9::json IS NULL OR id = ANY(${IN_STAYS}))
    ORDER BY id DESC LIMIT $8
  ) chat LEFT JOIN conversation.messages first ON conversation_id = chat.id AND position = first_message
  ORDER BY chat.id DESC`;

type Row = Omit<ListedConversation, 'sessionId' | 'firstMessage'> & {
  sessionId: string | null;
  message: Buffer | null;
  screened: boolean;
};

@Injectable()
export class ConversationList {
  constructor(
    private readonly db: Database,
    private readonly transport: Transport,
    private readonly replica: Replica,
    private readonly firstMessages: FirstMessages,
  ) {}

  /** Newest first. */
  async read(filters: Filters): Promise<TranscriptPage> {
    const { agentIds, account, from, to, cursor, sessionId, handedOff, limit = 50 } = filters;
    const period = [from && idAt(timeOf('from', from)), to && idAt(timeOf('to', to))];
    const stays = account && JSON.stringify(await this.transport.ask('session.stays', { account }));
    await this.firstMessages.findAll();
    const rows = await this.db.rows<Row>(listSql(filters), [
      ...agentValues(this.replica, agentIds),
      ...[...period, cursor, sessionId, handedOff, limit + 1, stays],
    ]);
    const items: ListedConversation[] = [];
    for (const { message, screened, ...row } of rows.slice(0, limit))
      items.push({
        ...row,
        sessionId: row.sessionId ?? undefined,
        firstMessage: message ? await this.firstMessages.textOf(row.id, message, screened) : undefined,
      });
    return { items, next: rows.length > limit ? (items.at(-1) as ListedConversation).id : null };
  }
}
