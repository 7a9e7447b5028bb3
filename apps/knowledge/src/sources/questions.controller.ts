import { Controller } from '@nestjs/common';
import { type Answer, type Ask, mayUse } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Answers } from '@wakil/messaging';
import { secretsNamed } from '@wakil/placeholders';
import { In } from 'typeorm';
import { lookupOf } from '../fetching/source-call';
import { Search } from '../search/search';
import { SourceRow } from '../storage/source.entity';
import { holdSources } from './source-users';

/** What agents need of the sources: what each is when one is published, and a search when one runs. */
@Controller()
export class QuestionsController {
  constructor(
    private readonly db: Database,
    private readonly search: Search,
  ) {}

  @Answers('knowledge.sources')
  async sources({ ids }: Ask<'knowledge.sources'>): Promise<Answer<'knowledge.sources'>> {
    return (await this.db.manager.findBy(SourceRow, { id: In(ids) })).map(({ id, definition }) => ({
      id: id as string,
      team: definition.team,
      lookup: lookupOf(definition),
      visibility: { show: definition.show, id: definition.records?.id },
    }));
  }

  @Answers('knowledge.hold')
  async hold(hold: Ask<'knowledge.hold'>): Promise<Answer<'knowledge.hold'>> {
    await holdSources(this.db, hold);
    return this.sources(hold);
  }

  @Answers('knowledge.secrets')
  async secrets(): Promise<Answer<'knowledge.secrets'>> {
    return (await this.db.manager.find(SourceRow)).flatMap(({ id, definition }) =>
      id && definition.request
        ? [{ id, team: definition.team, secrets: secretsNamed(definition.request) }]
        : [],
    );
  }

  @Answers('knowledge.search')
  async find(request: Ask<'knowledge.search'>): Promise<Answer<'knowledge.search'>> {
    return { hits: await this.search.find(request, { reaches: (team) => mayUse(request.team, team) }) };
  }
}
