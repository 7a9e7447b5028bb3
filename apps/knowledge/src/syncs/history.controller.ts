import { Controller, Param } from '@nestjs/common';
import { type Caller, NamedPath, reachesTeam, SyncList } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { CurrentCaller, Route } from '@wakil/service';
import { noSuchSource, syncOf } from '../storage/saved-source';
import { SourceRow } from '../storage/source.entity';
import { SyncRow } from '../storage/sync.entity';

@Controller()
export class HistoryController {
  constructor(private readonly db: Database) {}

  @Route('GET', '/v1/knowledge/:id/syncs', {
    allow: ['builder'],
    forTeams: true,
    summary: "List a source's syncs, newest first",
    reply: SyncList,
  })
  async list(@Param() { id }: NamedPath, @CurrentCaller() caller: Caller): Promise<SyncList> {
    const source = await this.db.manager.findOneBy(SourceRow, { id });
    if (!source || !reachesTeam(caller, source.team)) throw noSuchSource(id);
    const rows = await this.db.manager.find(SyncRow, {
      where: { source: source.key },
      order: { number: 'DESC' },
      take: 100,
    });
    return { items: rows.map(syncOf) };
  }
}
