import { Injectable } from '@nestjs/common';
import {
  type ConversationFigures,
  idAt,
  type ModelPrice,
  periodOf,
  type PeriodQuery,
} from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Replica } from '@wakil/service';
import { Prices } from '../models/prices';
import { FirstMessages } from '../transcripts/first-messages';
import { agentValues, HAS_OUTCOME, OF_AGENTS, VISITOR_WROTE } from '../transcripts/selection';
import { type Part, tally } from './tally';

// $3 has the steps' bounds, and $4 and $5 are the first and the last of them.
const CONVERSATIONS = `
  SELECT width_bucket(id, $3::uuid[]) AS place, agent_id AS "agentId",
    count(*) FILTER (WHERE ${HAS_OUTCOME.handed_off})::int AS "handedOff",
    count(*) FILTER (WHERE ${HAS_OUTCOME.unanswered})::int AS unanswered,
    count(*) FILTER (WHERE ${HAS_OUTCOME.handled})::int AS handled
  FROM conversation.conversations chat WHERE ${OF_AGENTS} AND ${VISITOR_WROTE} AND id >= $4 AND id < $5 GROUP BY 1, 2`;

const RATINGS = `
  SELECT width_bucket(time, $3::timestamptz[]) AS place, agent_id AS "agentId",
    count(*) FILTER (WHERE verdict = 'good')::int AS "goodRatings", count(*) FILTER (WHERE verdict = 'bad')::int AS "badRatings"
  FROM conversation.ratings JOIN conversation.conversations chat ON chat.id = conversation_id
  WHERE ${OF_AGENTS} AND ${VISITOR_WROTE} AND time >= $4 AND time < $5 GROUP BY 1, 2`;

// Tokens that had no price take the next one at which their model was used. Those of no known model count as the first's.
const TOKENS = `
  SELECT width_bucket(time, $3::timestamptz[]) AS place, agent_id AS "agentId", known.model,
    coalesce(nullif(price, ''), (
      SELECT price FROM conversation.model_usage later
      WHERE (later.agent_id, later.model) = (used.agent_id, known.model) AND later.price <> '' AND later.time >= used.time
      ORDER BY later.time LIMIT 1
    )) AS "storedPrice",
    sum(input_tokens) AS "inputTokens", sum(output_tokens) AS "outputTokens"
  FROM conversation.model_usage used, coalesce(nullif(used.model, ''), $2::jsonb ->> agent_id, '') AS known (model)
  WHERE ($1::text[] IS NULL OR agent_id = ANY($1)) AND time >= $4 AND time < $5 GROUP BY 1, 2, 3, 4`;

const withEnds = <Bound>(bounds: Bound[]) => [bounds, bounds[0], bounds.at(-1)];

/** Conversations and ratings are counted as they are stored now, so a turn keeps no count of them. */
@Injectable()
export class Figures {
  constructor(
    private readonly db: Database,
    private readonly replica: Replica,
    private readonly prices: Prices,
    private readonly firstMessages: FirstMessages,
  ) {}

  async read(query: PeriodQuery, agentIds: string[] | undefined): Promise<ConversationFigures> {
    const { step, bounds } = periodOf(query);
    const times = bounds.map((ms) => new Date(ms));
    const agents = agentValues(this.replica, agentIds);
    await this.firstMessages.findAll();
    const parts = [
      ...(await this.db.rows<Part>(CONVERSATIONS, [...agents, ...withEnds(bounds.map(idAt))])),
      ...(await this.db.rows<Part>(RATINGS, [...agents, ...withEnds(times)])),
      ...(await this.tokens(agentIds, times)),
    ];
    return {
      step,
      total: tally(parts),
      series: times
        .slice(0, -1)
        .map((time, n) => ({ time, ...tally(parts.filter(({ place }) => place === n + 1)) })),
      agents: [...new Set(parts.map(({ agentId }) => agentId))]
        .sort()
        .map((agentId) => ({ agentId, ...tally(parts.filter((part) => part.agentId === agentId)) }))
        .sort((one, other) => other.conversations - one.conversations),
    };
  }

  private async tokens(agentIds: string[] | undefined, times: Date[]): Promise<Part[]> {
    const values = [agentIds, JSON.stringify(this.prices.firstModels()), ...withEnds(times)];
    const rows = await this.db.rows<Part & { model: string; storedPrice: string | null }>(TOKENS, values);
    return rows.map(({ model, storedPrice, ...part }) => ({
      ...part,
      price: storedPrice ? (JSON.parse(storedPrice) as ModelPrice) : this.prices.of(part.agentId, model),
    }));
  }
}
