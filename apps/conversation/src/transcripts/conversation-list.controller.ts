import { Controller, Headers, Param, Query } from '@nestjs/common';
import {
  ACCOUNT_FILTER,
  ACCOUNT_HEADER,
  AgentNames,
  AgentPath,
  agentsFor,
  type Audience,
  type Caller,
  ConversationQuery,
  reachesAgent,
  readPrivateFilter,
  SEARCH_HEADER,
  TranscriptPage,
  TranscriptQuery,
} from '@wakil/contracts';
import { CurrentCaller, Replica, Route } from '@wakil/service';
import { ConversationList } from './conversation-list';

const allow: Audience[] = ['operator', 'auditor', 'builder'];

@Controller()
export class ConversationListController {
  constructor(
    private readonly list: ConversationList,
    private readonly replica: Replica,
  ) {}

  @Route('GET', '/v1/conversations', {
    allow,
    agent: 'any',
    summary: 'List the conversations of all agents, newest first',
    headers: {
      ...ACCOUNT_FILTER,
      [SEARCH_HEADER]: 'Only those in which all of these words were said, percent-encoded',
    },
    reply: TranscriptPage,
  })
  all(
    @Query() { agentId, ...query }: ConversationQuery,
    @Headers(ACCOUNT_HEADER) account: string | undefined,
    @Headers(SEARCH_HEADER) search: string | undefined,
    @CurrentCaller() caller: Caller,
  ): Promise<TranscriptPage> {
    return this.list.read({
      ...query,
      account: readPrivateFilter(ACCOUNT_HEADER, account),
      search: readPrivateFilter(SEARCH_HEADER, search),
      agentIds: agentsFor(caller, agentId),
    });
  }

  @Route('GET', '/v1/conversations/:agentId/transcripts', {
    allow,
    agent: 'params.agentId',
    summary: "List an agent's conversations, newest first, with the chats in which the visitor wrote nothing",
    reply: TranscriptPage,
  })
  ofAgent(@Param() { agentId }: AgentPath, @Query() query: TranscriptQuery): Promise<TranscriptPage> {
    return this.list.read({ ...query, agentIds: [agentId], withSilent: true });
  }

  @Route('GET', '/v1/conversations/agents', {
    allow,
    agent: 'any',
    summary: 'Name the published agents',
    reply: AgentNames,
  })
  agents(@CurrentCaller() caller: Caller): AgentNames {
    const items = [...this.replica.allPublished()]
      .filter(([id]) => reachesAgent(caller, id))
      .map(([id, { agent }]) => ({ id, name: agent.name }));
    return { items: items.sort((one, other) => one.id.localeCompare(other.id)) };
  }
}
