import { Controller, Param, Query } from '@nestjs/common';
import { AgentPath, Embed, EmbedQuery, embedsAt, Problem } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { Replica, Route } from '@wakil/service';

@Controller()
export class EmbedsController {
  constructor(private readonly replica: Replica) {}

  @Route('GET', '/v1/sessions/embeds/:agentId', {
    allow: ['nobody'],
    agent: 'params.agentId',
    forPages: true,
    summary: 'Whether the widget may show on a page',
    reply: Embed,
  })
  get(@Param() { agentId }: AgentPath, @Query() { origin }: EmbedQuery): Embed {
    const agent = this.replica.find(agentId)?.agent;
    // One answer for every refusal, so that it does not tell which agents exist.
    if (!embedsAt(agent, origin)) throw new Problem('not_found', because('session.not_embedded'));
    return { name: agent.name, language: agent.language ?? 'en', oauth: agent.context?.oauth && true };
  }
}
