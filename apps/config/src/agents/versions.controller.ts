import { Body, Controller, Param, Query, Res } from '@nestjs/common';
import {
  ActionPath,
  actorOf,
  AgentVersion,
  type Audience,
  type Caller,
  Diff,
  DiffQuery,
  NamedPath,
  Publication,
  RevisionQuery,
  VersionList,
  VersionNumber,
  VersionPath,
} from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import type { FastifyReply } from 'fastify';
import { Publisher } from './publisher';
import { Versions } from './versions';

const allow: Audience[] = ['builder'];

const WAITING = 202;

function withStatus(reply: FastifyReply, publication: Publication): Publication {
  if (publication.requestId) reply.status(WAITING);
  return publication;
}

@Controller()
export class VersionsController {
  constructor(
    private readonly publisher: Publisher,
    private readonly versions: Versions,
  ) {}

  @Route('POST', '/v1/agents/:id/publish', {
    allow,
    agent: 'params.id',
    summary: 'Publish the draft',
    reply: Publication,
    waitingStatus: WAITING,
  })
  async publish(
    @Param() { id }: NamedPath,
    @Query() { ifRevision }: RevisionQuery,
    @CurrentCaller() caller: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Publication> {
    return withStatus(reply, await this.publisher.publish(id, caller, ifRevision));
  }

  @Route('POST', '/v1/agents/:id/rollback', {
    allow,
    agent: 'params.id',
    summary: 'Publish an earlier version again',
    reply: Publication,
    waitingStatus: WAITING,
  })
  async rollBack(
    @Param() { id }: NamedPath,
    @Body() { version }: VersionNumber,
    @CurrentCaller() caller: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Publication> {
    return withStatus(reply, await this.publisher.rollBack(id, version, caller));
  }

  @Route('GET', '/v1/agents/:id/versions', {
    allow,
    agent: 'params.id',
    summary: 'List the versions, newest first',
    reply: VersionList,
  })
  async list(@Param() { id }: NamedPath): Promise<VersionList> {
    return { items: await this.versions.list(id) };
  }

  @Route('GET', '/v1/agents/:id/versions/:version', {
    allow,
    agent: 'params.id',
    summary: 'Read a version',
    reply: AgentVersion,
  })
  get(@Param() { id, version }: VersionPath): Promise<AgentVersion> {
    return this.versions.get(id, version);
  }

  @Route('GET', '/v1/agents/:id/diff', {
    allow,
    agent: 'params.id',
    summary: 'Compare two versions, or one with the draft',
    reply: Diff,
  })
  diff(@Param() { id }: NamedPath, @Query() query: DiffQuery): Promise<Diff> {
    return this.versions.diff(id, query);
  }

  @Route('POST', '/v1/agents/:id/actions/:actionId/stop', {
    allow,
    agent: 'params.id',
    summary: 'Stop one action at once',
  })
  stop(@Param() { id, actionId }: ActionPath, @CurrentCaller() caller: Caller): Promise<void> {
    return this.publisher.setStopped(id, actionId, true, actorOf(caller));
  }

  @Route('POST', '/v1/agents/:id/actions/:actionId/resume', {
    allow,
    agent: 'params.id',
    summary: 'Let a stopped action run again',
  })
  resume(@Param() { id, actionId }: ActionPath, @CurrentCaller() caller: Caller): Promise<void> {
    return this.publisher.setStopped(id, actionId, false, actorOf(caller));
  }
}
