import { Body, Controller, Param, Query } from '@nestjs/common';
import {
  ActionPath,
  actorOf,
  AgentVersion,
  type Audience,
  type Caller,
  Diff,
  DiffQuery,
  NamedPath,
  RevisionQuery,
  VersionList,
  VersionNumber,
  VersionPath,
} from '@wakil/contracts';
import { Route, Who } from '@wakil/service';
import { Publisher } from './publisher';
import { Versions } from './versions';

const allow: Audience[] = ['builder'];

@Controller()
export class VersionsController {
  constructor(
    private readonly publisher: Publisher,
    private readonly versions: Versions,
  ) {}

  @Route('POST', '/v1/agents/:id/publish', { allow, summary: 'Publish the draft', reply: VersionNumber })
  publish(
    @Param() { id }: NamedPath,
    @Query() { ifRevision }: RevisionQuery,
    @Who() caller: Caller,
  ): Promise<VersionNumber> {
    return this.publisher.publish(id, actorOf(caller), ifRevision);
  }

  @Route('POST', '/v1/agents/:id/rollback', {
    allow,
    summary: 'Publish an earlier version again',
    reply: VersionNumber,
  })
  rollBack(
    @Param() { id }: NamedPath,
    @Body() { version }: VersionNumber,
    @Who() caller: Caller,
  ): Promise<VersionNumber> {
    return this.publisher.rollBack(id, version, actorOf(caller));
  }

  @Route('GET', '/v1/agents/:id/versions', {
    allow,
    summary: 'List the versions, newest first',
    reply: VersionList,
  })
  async list(@Param() { id }: NamedPath): Promise<VersionList> {
    return { items: await this.versions.list(id) };
  }

  @Route('GET', '/v1/agents/:id/versions/:version', { allow, summary: 'Read a version', reply: AgentVersion })
  get(@Param() { id, version }: VersionPath): Promise<AgentVersion> {
    return this.versions.get(id, version);
  }

  @Route('GET', '/v1/agents/:id/diff', {
    allow,
    summary: 'Compare two versions, or one with the draft',
    reply: Diff,
  })
  diff(@Param() { id }: NamedPath, @Query() query: DiffQuery): Promise<Diff> {
    return this.versions.diff(id, query);
  }

  @Route('POST', '/v1/agents/:id/actions/:actionId/stop', { allow, summary: 'Stop one action at once' })
  stop(@Param() { id, actionId }: ActionPath, @Who() caller: Caller): Promise<void> {
    return this.publisher.setStopped(id, actionId, true, actorOf(caller));
  }

  @Route('POST', '/v1/agents/:id/actions/:actionId/resume', {
    allow,
    summary: 'Let a stopped action run again',
  })
  resume(@Param() { id, actionId }: ActionPath, @Who() caller: Caller): Promise<void> {
    return this.publisher.setStopped(id, actionId, false, actorOf(caller));
  }
}
