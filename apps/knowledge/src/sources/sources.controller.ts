import { Body, Controller, Param, Query } from '@nestjs/common';
import {
  actorOf,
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

  @Route('GET', '/v1/knowledge', { allow: ['builder'], summary: 'List the sources', reply: SourceList })
  async list(): Promise<SourceList> {
    return { items: await this.sources.list() };
  }

  @Route('POST', '/v1/knowledge/test', {
    allow: ['builder'],
    summary: "Fetch a source's first page, and store nothing",
    reply: SourceTest,
  })
  test(@Body() source: SourceToTest): Promise<SourceTest> {
    return this.sources.test(source);
  }

  @Route('PUT', '/v1/knowledge/:id', {
    allow: ['builder'],
    summary: 'Save a source and start a sync',
    reply: SavedSource,
  })
  save(
    @Param() { id }: NamedPath,
    @Query() { ifRevision }: RevisionQuery,
    @Body() source: Source,
    @CurrentCaller() caller: Caller,
  ): Promise<SavedSource> {
    return this.sources.save(id, source, actorOf(caller), ifRevision);
  }

  @Route('GET', '/v1/knowledge/:id', {
    allow: ['builder'],
    summary: 'Read a source and its last sync',
    reply: SavedSource,
  })
  get(@Param() { id }: NamedPath): Promise<SavedSource> {
    return this.sources.get(id);
  }

  @Route('DELETE', '/v1/knowledge/:id', { allow: ['builder'], summary: 'Delete a source and its records' })
  delete(@Param() { id }: NamedPath, @CurrentCaller() caller: Caller): Promise<void> {
    return this.sources.delete(id, actorOf(caller));
  }

  @Route('POST', '/v1/knowledge/:id/sync', {
    allow: ['builder'],
    summary: 'Start a sync',
    reply: SavedSource,
    status: 202,
  })
  sync(@Param() { id }: NamedPath, @Body() { accept = false }: SyncRequest): Promise<SavedSource> {
    return this.sources.sync(id, accept);
  }
}
