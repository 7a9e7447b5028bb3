import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import {
  type Caller,
  type OpenRun,
  type OpenRunPage,
  type OpenRunQuery,
  Problem,
  reachesAgent,
  stayOf,
} from '@wakil/contracts';
import { withoutUndefined } from '@wakil/database';
import { Transport } from '@wakil/messaging';
import { plainQuote } from '@wakil/rules';
import { Replica } from '@wakil/service';
import { Repository } from 'typeorm';
import { Situations } from '../engine/situations';
import type { RunRecord } from '../steps/run-record';
import { viewOf } from '../steps/views';
import { RunStore } from '../storage/run-store';
import { RunRow } from '../storage/run.entity';

// A deleted agent's runs are left out.
const OF_AGENTS = `run.agent_version >= (CAST(:since AS jsonb)->>run.agent_id)::int`;

/** The runs that need an operator, oldest first. */
@Injectable()
export class OpenRuns {
  constructor(
    @InjectRepository(RunRow) private readonly rows: Repository<RunRow>,
    private readonly store: RunStore,
    private readonly situations: Situations,
    private readonly replica: Replica,
    private readonly transport: Transport,
  ) {}

  async list(
    { needs, agentId, conversationId, cursor, limit = 50 }: OpenRunQuery,
    caller: Caller,
  ): Promise<OpenRunPage> {
    const agents = [...this.replica.allPublished()].filter(
      ([id]) => reachesAgent(caller, id) && id === (agentId ?? id),
    );
    const since = JSON.stringify(Object.fromEntries(agents.map(([id, agent]) => [id, agent.since])));
    const query = this.rows
      .createQueryBuilder('run')
      .where(withoutUndefined({ needs, agentId, conversationId }))
      .andWhere(OF_AGENTS, { since });
    const { total = 0 } =
      (await query.clone().select('count(*)::int', 'total').getRawOne<{ total: number }>()) ?? {};
    if (cursor) query.andWhere('run.id > :cursor', { cursor });
    const rows = await query
      .orderBy('run.id')
      .limit(limit + 1)
      .getMany();
    const items = await Promise.all(rows.slice(0, limit).map((row) => this.itemOf(this.store.open(row))));
    return { items, total, next: rows.length > limit ? (items.at(-1)?.id ?? null) : null };
  }

  private async itemOf(run: RunRecord): Promise<OpenRun> {
    const { agentId, actionId, actionName, conversationId, startedAt } = run.data;
    const { args, quote, checks } = run.personal;
    const { agent, action, call } = await this.situations.targetOf(run);
    return {
      ...viewOf(run),
      ...{ agentId, agentName: agent.name, actionId, actionName, conversationId, startedAt, args, checks },
      quote: quote ?? plainQuote(action.confirm?.title ?? actionName, call.args, args),
      ...(await this.visitorOf(run)),
    };
  }

  private async visitorOf({ data }: RunRecord): Promise<Pick<OpenRun, 'account' | 'visible'>> {
    if (!data.sessionId) return {};
    try {
      const { view, account } = await this.transport.ask('session.account', { sessionId: data.sessionId });
      return stayOf(data) < view.stay ? {} : { account, visible: view.visible };
    } catch (error) {
      // Its session has ended. Any other failure must not pass for a run with no account.
      if (error instanceof Problem && error.code !== 'unavailable' && error.code !== 'internal_error')
        return {};
      throw error;
    }
  }
}
