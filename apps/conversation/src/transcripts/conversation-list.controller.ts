import { Controller, Headers, Param, Query } from '@nestjs/common';
import {
  ACCOUNT_HEADER,
  AgentNames,
  AgentPath,
  agentsFor,
  type Audience,
  type Caller,
  ConversationQuery,
  faultAt,
  Problem,
  reachesAgent,
  TranscriptPage,
  TranscriptQuery,
} from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { CurrentCaller, Replica, Route } from '@wakil/service';
import { ConversationList } from './conversation-list';

const allow: Audience[] = ['operator', 'auditor', 'builder'];
const MAX_ACCOUNT = 1000;

function accountIn(header: string): string {
  const refusal = Problem.of('invalid_request', [
    faultAt(ACCOUNT_HEADER, because('conversation.bad_account')),
  ]);
  let account;
  try {
    account = decodeURIComponent(header);
  } catch {
    throw refusal;
  }
  if (/[^ -~]/.test(header) || !account.trim() || account.length > MAX_ACCOUNT) throw refusal;
  return account;
}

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
    headers: { [ACCOUNT_HEADER]: "Only those of this account name or JWT's subject, percent-encoded" },
    reply: TranscriptPage,
  })
  all(
    @Query() { agentId, ...query }: ConversationQuery,
    @Headers(ACCOUNT_HEADER) header: string | undefined,
    @CurrentCaller() caller: Caller,
  ): Promise<TranscriptPage> {
    const account = header === undefined ? undefined : accountIn(header);
    return this.list.read({ ...query, account, agentIds: agentsFor(caller, agentId) });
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
