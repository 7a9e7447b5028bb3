import { Controller } from '@nestjs/common';
import { type Answer, type Ask, mayUse } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Answers } from '@wakil/messaging';
import { AgentIdRow } from '../storage/agent.entity';
import { allAgents } from '../storage/replicated-version';
import { sourceIdsOf } from './knowledge-actions';

@Controller()
export class SourceUsersController {
  constructor(private readonly db: Database) {}

  @Answers('config.sourceUsers')
  async list({ sourceId, movedTo }: Ask<'config.sourceUsers'>): Promise<Answer<'config.sourceUsers'>> {
    const { manager } = this.db;
    const users: string[] = [];
    for await (const { id, running } of allAgents(manager)) {
      if (!running || !sourceIdsOf(running).includes(sourceId)) continue;
      const team = (await manager.findOneBy(AgentIdRow, { id }))?.team ?? running.team;
      if (!movedTo || !mayUse(team, movedTo.team)) users.push(id);
    }
    return users;
  }
}
