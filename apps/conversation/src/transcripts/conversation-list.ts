import { Injectable } from '@nestjs/common';
import {
  type ChannelType,
  type ConversationQuery,
  idAt,
  idsIn,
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
import { type Found, TextSearch } from './text-search';

interface Filters extends Omit<ConversationQuery, 'agentId'>, TranscriptQuery {
  /** Undefined for all. */
  agentIds?: string[];
  account?: string;
  /** Words that were said. */
  search?: string;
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
  SELECT chat.id, agent_id AS "agentId", agent_version AS "agentVersion", session_id AS "sessionId", channel,
    inbox_since IS NOT NULL AS "handedOff", started_at AS "startedAt", updated_at AS "updatedAt", ${OUTCOME} AS outcome,
    ${ratings('good')} AS "goodRatings", ${ratings('bad')} AS "badRatings", first.message, first.screened
  FROM (
    SELECT * FROM conversation.conversations chat
    WHERE ${OF_AGENTS} AND ${withSilent ? 'true' : VISITOR_WROTE} AND ${outcome ? HAS_OUTCOME[outcome] : 'true'}
      AND ($3::uuid IS NULL OR id >= $3) AND ($4::uuid IS NULL OR id < $4) AND ($5::uuid IS NULL OR id < $5)
      AND ($6::uuid IS NULL OR session_id = $6) AND ($7::boolean IS NULL OR (inbox_since IS NOT NULL) = $7)
      AND ($9::json IS NULL OR id = ANY(${IN_STAYS})) AND ($10::text IS NULL OR right(session_id::text, 8) = $10)
    ORDER BY id DESC LIMIT $8
  ) chat LEFT JOIN conversation.messages first ON conversation_id = chat.id AND position = first_message
  ORDER BY chat.id DESC`;

type Row = Omit<ListedConversation, 'sessionId' | 'channel' | 'firstMessage'> & {
  channel: ChannelType | null;
  sessionId: string | null;
  message: Buffer | null;
  screened: boolean;
};

const firstOf = (rows: Row[], limit: number): Found<Row> => ({
  rows: rows.slice(0, limit),
  last: rows.length > limit ? rows[limit - 1] : undefined,
});

@Injectable()
export class ConversationList {
  constructor(
    private readonly db: Database,
    private readonly transport: Transport,
    private readonly replica: Replica,
    private readonly firstMessages: FirstMessages,
    private readonly textSearch: TextSearch,
  ) {}

  /** Newest first. */
  async read(filters: Filters): Promise<TranscriptPage> {
    const { search, limit = 50 } = filters;
    const readNext = await this.readerFor(filters);
    const { rows, last }: Found<Row> = search
      ? await this.textSearch.find(search, limit, readNext)
      : firstOf(await readNext(limit + 1), limit);
    const items: ListedConversation[] = [];
    for (const { message, screened, ...row } of rows)
      items.push({
        ...row,
        sessionId: row.sessionId ?? undefined,
        channel: row.channel ?? undefined,
        firstMessage: message ? await this.firstMessages.textOf(row.id, message, screened) : undefined,
      });
    return {
      items,
      next: last?.id ?? null,
      searchedBackTo: rows.length < limit ? last?.startedAt : undefined,
    };
  }

  /** Gives a function that reads on through the conversations that fit, whatever was said in them. */
  private async readerFor(filters: Filters): Promise<(count: number, after?: Row) => Promise<Row[]>> {
    const { agentIds, account, from, to, cursor, sessionId, handedOff } = filters;
    const period = [from && idAt(timeOf('from', from)), to && idAt(timeOf('to', to))];
    const stays = account && JSON.stringify(await this.transport.ask('session.stays', { account }));
    const { wholeId, shortId } = idsIn(sessionId);
    await this.firstMessages.findAll();
    return (count, after) =>
      this.db.rows<Row>(listSql(filters), [
        ...agentValues(this.replica, agentIds),
        ...[...period, after?.id ?? cursor, wholeId, handedOff, count, stays, shortId],
      ]);
  }
}
