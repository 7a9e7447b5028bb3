import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Batcher } from '@wakil/background';
import type { DayUsage, ModelSetting } from '@wakil/contracts';
import { Database, prepared, WITHOUT_FSYNC } from '@wakil/database';
import { Settings } from '@wakil/settings';
import { Repository } from 'typeorm';
import type { Tokens } from '../prompts/prompt';
import { UsageRow } from './usage.entity';

// This need not wait for the disk, since the turn's own commit follows and takes it along.
const ADD = prepared(`
  INSERT INTO conversation.usage AS old
  SELECT "agentId", $2, sum("inputTokens"), sum("outputTokens")
  FROM json_to_recordset($1) AS used ("agentId" text, "inputTokens" float8, "outputTokens" float8) GROUP BY 1 ORDER BY 1
  ON CONFLICT (agent_id, day) DO UPDATE
  SET input_tokens = old.input_tokens + excluded.input_tokens, output_tokens = old.output_tokens + excluded.output_tokens
  RETURNING ${WITHOUT_FSYNC}`);

const USED = prepared(
  'SELECT input_tokens + output_tokens AS used FROM conversation.usage WHERE agent_id = $1 AND day = $2',
);

const utcDay = () => new Date().toISOString().slice(0, 10);

/** Tokens by agent and day, over all replicas. Calls that are under way at the cap may still finish. */
@Injectable()
export class TokenUsage {
  private readonly batcher = new Batcher<Tokens & { agentId: string }>(
    async (used) => {
      await this.db.rows(ADD, [JSON.stringify(used), utcDay()]);
    },
    { maxWeight: 1000, weigh: () => 1 },
  );

  constructor(
    @InjectRepository(UsageRow) private readonly usage: Repository<UsageRow>,
    private readonly db: Database,
    private readonly settings: Settings,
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

  async add(agentId: string, { inputTokens, outputTokens }: Tokens): Promise<void> {
    if (inputTokens + outputTokens) await this.batcher.add({ agentId, inputTokens, outputTokens });
  }
}
