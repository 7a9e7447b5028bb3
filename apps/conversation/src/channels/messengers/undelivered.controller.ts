import { Controller, Param, Query } from '@nestjs/common';
import {
  actorOf,
  type Caller,
  reachesAgent,
  UndeliveredList,
  UndeliveredPath,
  UndeliveredQuery,
} from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import { Undelivered } from './undelivered';

@Controller()
export class UndeliveredController {
  constructor(private readonly undelivered: Undelivered) {}

  @Route('GET', '/v1/channels/undelivered', {
    allow: ['operator', 'auditor', 'builder'],
    agent: 'any',
    summary: 'List the messages that have not reached their visitor on LINE or WhatsApp',
    reply: UndeliveredList,
  })
  list(@Query() query: UndeliveredQuery, @CurrentCaller() caller: Caller): Promise<UndeliveredList> {
    return this.undelivered.list((id) => reachesAgent(caller, id) && id === (query.agentId ?? id), query);
  }

  @Route('POST', '/v1/channels/:agentId/undelivered/:id/resend', {
    allow: ['operator'],
    agent: 'params.agentId',
    summary: 'Send an undelivered message again',
  })
  resend(@Param() path: UndeliveredPath, @CurrentCaller() caller: Caller): Promise<void> {
    return this.undelivered.decide(path, 'resent', actorOf(caller));
  }

  @Route('DELETE', '/v1/channels/:agentId/undelivered/:id', {
    allow: ['operator'],
    agent: 'params.agentId',
    summary: 'Give up an undelivered message',
  })
  dismiss(@Param() path: UndeliveredPath, @CurrentCaller() caller: Caller): Promise<void> {
    return this.undelivered.decide(path, 'dismissed', actorOf(caller));
  }
}
