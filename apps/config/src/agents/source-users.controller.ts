import { Controller } from '@nestjs/common';
import { type Answer, type Ask, mayUse } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Answers } from '@wakil/messaging';
import { AgentIdRow, AgentRow } from '../storage/agent.entity';
import { sourceIdsOf } from './knowledge-actions';
import { findVersion } from './versions';

@Controller()
export class SourceUsersController {
  constructor(private readonly db: Database) {}

  @Answers('config.sourceUsers')
  async list({ sourceId, movedTo }: Ask<'config.sourceUsers'>): Promise<Answer<'config.sourceUsers'>> {
    const { manager } = this.db;
    const select = { id: true, publishedVersion: true };
    const users: string[] = [];
    for (const { id, publishedVersion } of await manager.find(AgentRow, { select, order: { id: 'ASC' } })) {
      const published = publishedVersion && (await findVersion(manager, id, publishedVersion));
      if (!published || !sourceIdsOf(published.agent).includes(sourceId)) continue;
      const team = (await manager.findOneBy(AgentIdRow, { id }))?.team ?? published.agent.team;
      if (!movedTo || !mayUse(team, movedTo.team)) users.push(id);
    }
    return users;
  }
}
