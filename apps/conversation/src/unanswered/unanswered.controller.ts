import { Body, Controller, Param, Query } from '@nestjs/common';
import { AgentPath, PageQuery, QuestionGroups, QuestionsToClose, UnansweredPage } from '@wakil/contracts';
import { Route } from '@wakil/service';
import { Unanswered } from './unanswered';

@Controller()
export class UnansweredController {
  constructor(private readonly unanswered: Unanswered) {}

  @Route('GET', '/v1/conversations/:agentId/unanswered', {
    allow: ['auditor', 'builder'],
    agent: 'params.agentId',
    summary: 'List the questions that found no answer',
    reply: UnansweredPage,
  })
  list(@Param() { agentId }: AgentPath, @Query() query: PageQuery): Promise<UnansweredPage> {
    return this.unanswered.list(agentId, query);
  }

  @Route('GET', '/v1/conversations/:agentId/unanswered/groups', {
    allow: ['auditor', 'builder'],
    agent: 'params.agentId',
    summary: 'List those questions grouped by likeness',
    reply: QuestionGroups,
  })
  groups(@Param() { agentId }: AgentPath): Promise<QuestionGroups> {
    return this.unanswered.groups(agentId);
  }

  @Route('POST', '/v1/conversations/:agentId/unanswered/close', {
    allow: ['builder'],
    agent: 'params.agentId',
    summary: 'Take questions off that list, once they are answered or need no answer',
  })
  close(@Param() { agentId }: AgentPath, @Body() { ids }: QuestionsToClose): Promise<void> {
    return this.unanswered.close(agentId, ids);
  }
}
