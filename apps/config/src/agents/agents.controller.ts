import { Body, Controller, Param, Query } from '@nestjs/common';
import {
  actorOf,
  Agent,
  AgentDraft,
  AgentList,
  type Caller,
  DraftCheck,
  NamedPath,
  reachesAgent,
  RevisionQuery,
} from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import { Drafts } from './drafts';
import { Publisher } from './publisher';

@Controller()
export class AgentsController {
  constructor(
    private readonly drafts: Drafts,
    private readonly publisher: Publisher,
  ) {}

  @Route('GET', '/v1/agents', {
    allow: ['builder'],
    agent: 'any',
    summary: 'List the agents',
    reply: AgentList,
  })
  async list(@CurrentCaller() caller: Caller): Promise<AgentList> {
    // In a cluster, a member's new agent is in the table before it is among the caller's `agents`.
    if (caller.kind === 'key' && caller.hasWholeTeams) return { items: await this.drafts.list(caller.teams) };
    return { items: (await this.drafts.list()).filter(({ id }) => reachesAgent(caller, id)) };
  }

  @Route('GET', '/v1/agents/:id', {
    allow: ['builder'],
    agent: 'params.id',
    summary: "Read an agent's draft",
    reply: AgentDraft,
  })
  get(@Param() { id }: NamedPath): Promise<AgentDraft> {
    return this.drafts.get(id);
  }

  @Route('PUT', '/v1/agents/:id', {
    allow: ['builder'],
    agent: 'params.id',
    forTeams: true,
    summary: 'Save a draft',
    reply: AgentDraft,
    bodyLimit: 'agentBytes',
  })
  save(
    @Param() { id }: NamedPath,
    @Query() { ifRevision }: RevisionQuery,
    @Body() agent: Agent,
    @CurrentCaller() caller: Caller,
  ): Promise<AgentDraft> {
    return this.drafts.save(id, agent, caller, ifRevision);
  }

  @Route('DELETE', '/v1/agents/:id', {
    allow: ['builder'],
    agent: 'params.id',
    summary: 'Stop an agent and delete its draft',
  })
  delete(@Param() { id }: NamedPath, @CurrentCaller() caller: Caller): Promise<void> {
    return this.drafts.delete(id, actorOf(caller));
  }

  @Route('GET', '/v1/agents/:id/check', {
    allow: ['builder'],
    agent: 'params.id',
    summary: "List a draft's faults, and what its actions need",
    reply: DraftCheck,
  })
  check(@Param() { id }: NamedPath): Promise<DraftCheck> {
    return this.publisher.check(id);
  }

  @Route('POST', '/v1/agents/:id/check', {
    allow: ['builder'],
    agent: 'params.id',
    summary: 'Check a draft without saving it',
    reply: DraftCheck,
    bodyLimit: 'agentBytes',
  })
  checkUnsaved(@Param() { id }: NamedPath, @Body() agent: Agent): Promise<DraftCheck> {
    return this.publisher.check(id, agent);
  }
}
