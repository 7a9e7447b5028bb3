import { Controller, Param } from '@nestjs/common';
import {
  actorOf,
  type Audience,
  type Caller,
  NamedPath,
  PublishRequestList,
  PublishRequestPath,
  VersionNumber,
} from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import { PublishRequests } from './publish-requests';

const allow: Audience[] = ['builder'];

@Controller()
export class PublishRequestsController {
  constructor(private readonly requests: PublishRequests) {}

  @Route('GET', '/v1/agents/:id/publish-requests', {
    allow,
    agent: 'params.id',
    summary: 'Read the publication that waits for a second person, with its difference',
    reply: PublishRequestList,
  })
  async list(@Param() { id }: NamedPath, @CurrentCaller() caller: Caller): Promise<PublishRequestList> {
    return { items: await this.requests.list(id, caller) };
  }

  @Route('POST', '/v1/agents/:id/publish-requests/:requestId/approve', {
    allow,
    agent: 'params.id',
    summary: 'Approve it as a second person, which publishes it',
    reply: VersionNumber,
  })
  approve(@Param() path: PublishRequestPath, @CurrentCaller() caller: Caller): Promise<VersionNumber> {
    return this.requests.approve(path, caller);
  }

  @Route('POST', '/v1/agents/:id/publish-requests/:requestId/reject', {
    allow,
    agent: 'params.id',
    summary: 'Reject or withdraw it',
  })
  reject(@Param() path: PublishRequestPath, @CurrentCaller() caller: Caller): Promise<void> {
    return this.requests.reject(path, actorOf(caller));
  }
}
