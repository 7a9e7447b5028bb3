import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Batcher } from '@wakil/background';
import { type DayUsage, floorTo, type ModelSetting, STEP_MS } from '@wakil/contracts';
import { Database, prepared, WITHOUT_FSYNC } from '@wakil/database';
import { Settings } from '@wakil/settings';
import { Repository } from 'typeorm';
import type { Tokens } from '../prompts/prompt';
import type { Endpoint } from './endpoints/endpoint';
import { modelKeyOf, Prices } from './prices';
import { UsageRow } from './usage.entity';

const ADD_TO_OLD =
  'SET input_tokens = old.input_tokens + excluded.input_tokens, output_tokens = old.output_tokens + excluded.output_tokens';

// This need not wait for the disk, since the turn's own commit follows and takes it along.
const ADD = prepared(`
  WITH used AS (
    SELECT * FROM json_to_recordset($1) AS used ("agentId" text, model text, price text, "inputTokens" float8, "outputTokens" float8)
  ), by_model AS (
    INSERT INTO conversation.model_usage AS old
    SELECT $3, "agentId", model, price, sum("inputTokens"), sum("outputTokens") FROM used GROUP BY 2, 3, 4 ORDER BY 2, 3, 4
    ON CONFLICT (time, agent_id, model, price) DO UPDATE ${ADD_TO_OLD}
  )
  INSERT INTO conversation.usage AS old
  SELECT "agentId", $2, sum("inputTokens"), sum("outputTokens") FROM used GROUP BY 1 ORDER BY 1
  ON CONFLICT (agent_id, day) DO UPDATE ${ADD_TO_OLD}
  RETURNING ${WITHOUT_FSYNC}`);

const USED = prepared(
  'SELECT input_tokens + output_tokens AS used FROM conversation.usage WHERE agent_id = $1 AND day = $2',
);

const utcDay = () => new Date().toISOString().slice(0, 10);

/**
 * Tokens over all replicas: by UTC day for an agent's cap, and by model for their cost. Calls that are under way at the cap
 * may still finish.
 */
@Injectable()
export class TokenUsage {
  private readonly batcher = new Batcher<Tokens & { agentId: string; model: string; price: string }>(
    async (used) => {
      const quarter = new Date(floorTo(Date.now(), STEP_MS.quarter));
      await this.db.rows(ADD, [JSON.stringify(used), utcDay(), quarter]);
    },
    { maxWeight: 1000, weigh: () => 1 },
  );

  constructor(
    @InjectRepository(UsageRow) private readonly usage: Repository<UsageRow>,
    private readonly db: Database,
    private readonly settings: Settings,
    private readonly prices: Prices,
  ) {}

  capOf(model: ModelSetting | undefined): number {
    return model?.dailyTokens ?? this.settings.limits.dailyTokens;
  }

  async today(agentId: string): Promise<number> {
    const [today] = await this.db.rows<{ used: number }>(USED, [agentId, utcDay()]);
    return today?.used ?? 0;
  }

  days(agentId: string, count: number): Promise<DayUsage[]> {
    return this.usage.find({
      select: { day: true, inputTokens: true, outputTokens: true },
      where: { agentId },
      order: { day: 'DESC' },
      take: count,
    });
  }

  async add(agentId: string, endpoint: Endpoint, { inputTokens, outputTokens }: Tokens): Promise<void> {
    if (!(inputTokens + outputTokens)) return;
    const model = modelKeyOf(endpoint);
    const published = this.prices.of(agentId, model);
    const price = published ? JSON.stringify(published) : '';
    await this.batcher.add({ agentId, model, price, inputTokens, outputTokens });
  }
}
