import { Body, Controller, Param, Query } from '@nestjs/common';
import {
  type Caller,
  NamedPath,
  RevisionQuery,
  SavedSource,
  Source,
  SourceList,
  SourceTest,
  SourceToTest,
  SyncRequest,
} from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import { Sources } from './sources';

@Controller()
export class SourcesController {
  constructor(private readonly sources: Sources) {}

  @Route('GET', '/v1/knowledge', {
    allow: ['builder'],
    forTeams: true,
    summary: 'List the sources',
    reply: SourceList,
  })
  async list(@CurrentCaller() caller: Caller): Promise<SourceList> {
    return { items: await this.sources.list(caller) };
  }

  @Route('POST', '/v1/knowledge/test', {
    allow: ['builder'],
    forTeams: true,
    summary: "Fetch a source's first page, and store nothing",
    reply: SourceTest,
  })
  test(@Body() source: SourceToTest, @CurrentCaller() caller: Caller): Promise<SourceTest> {
    return this.sources.test(source, caller);
  }

  @Route('PUT', '/v1/knowledge/:id', {
    allow: ['builder'],
    forTeams: true,
    summary: 'Save a source and start a sync',
    reply: SavedSource,
  })
  save(
    @Param() { id }: NamedPath,
    @Query() { ifRevision }: RevisionQuery,
    @Body() source: Source,
    @CurrentCaller() caller: Caller,
  ): Promise<SavedSource> {
    return this.sources.save(id, source, caller, ifRevision);
  }

  @Route('GET', '/v1/knowledge/:id', {
    allow: ['builder'],
    forTeams: true,
    summary: 'Read a source and its last sync',
    reply: SavedSource,
  })
  get(@Param() { id }: NamedPath, @CurrentCaller() caller: Caller): Promise<SavedSource> {
    return this.sources.get(id, caller);
  }

  @Route('DELETE', '/v1/knowledge/:id', {
    allow: ['builder'],
    forTeams: true,
    summary: 'Delete a source and its records',
  })
  delete(@Param() { id }: NamedPath, @CurrentCaller() caller: Caller): Promise<void> {
    return this.sources.delete(id, caller);
  }

  @Route('POST', '/v1/knowledge/:id/sync', {
    allow: ['builder'],
    forTeams: true,
    summary: 'Start a sync',
    reply: SavedSource,
    status: 202,
  })
  sync(
    @Param() { id }: NamedPath,
    @Body() { accept = false }: SyncRequest,
    @CurrentCaller() caller: Caller,
  ): Promise<SavedSource> {
    return this.sources.sync(id, accept, caller);
  }
}
