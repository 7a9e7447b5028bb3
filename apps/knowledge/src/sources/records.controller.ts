import { Controller, Param, Query } from '@nestjs/common';
import { type Caller, NamedPath, reachesTeam, RecordPage, RecordQuery } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { CurrentCaller, Route } from '@wakil/service';
import { RecordTable } from '../records/record-table';
import { viewOf } from '../records/record-view';
import { noSuchSource } from '../storage/saved-source';
import { SourceRow } from '../storage/source.entity';

@Controller()
export class RecordsController {
  constructor(
    private readonly db: Database,
    private readonly records: RecordTable,
  ) {}

  @Route('GET', '/v1/knowledge/:id/records', {
    allow: ['builder'],
    forTeams: true,
    summary: "List a source's records",
    reply: RecordPage,
  })
  async list(
    @Param() { id }: NamedPath,
    @Query() { offset = 0, limit = 20 }: RecordQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<RecordPage> {
    const source = await this.db.manager.findOneBy(SourceRow, { id });
    if (!source || !reachesTeam(caller, source.team)) throw noSuchSource(id);
    const keys = await this.records.keysOf(source.key, source.copy);
    const stored = await this.records.read(keys.subarray(offset, offset + limit));
    return { items: stored.map(viewOf(source.visibility)), total: keys.length };
  }
}
