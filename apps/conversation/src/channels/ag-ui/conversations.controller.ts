import { Body, Controller, Param, Res } from '@nestjs/common';
import { AgentPath, type Caller, Rating, RunAgentInput, Thread, ThreadPath } from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import type { FastifyReply } from 'fastify';
import { Participants } from '../../participants/participants';
import { Ratings } from '../../turns/ratings';
import { AgUiChannel } from './ag-ui-channel';
import { ChangeStreams } from './change-streams';
import { STREAM_HEADERS } from './event-stream';
import { previewSettingOf } from './read-input';

const streams = 'text/event-stream';

@Controller()
export class ConversationsController {
  constructor(
    private readonly participants: Participants,
    private readonly channel: AgUiChannel,
    private readonly ratings: Ratings,
    private readonly changes: ChangeStreams,
  ) {}

  @Route('POST', '/v1/conversations/:agentId', {
    allow: ['visitor'],
    agent: 'params.agentId',
    summary: 'Take a turn, as AG-UI events',
    streams,
  })
  async chat(
    @Param() { agentId }: AgentPath,
    @Body() input: RunAgentInput,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const stream = await this.channel.takeTurn(await this.participants.visitor(agentId, caller), input);
    await reply.headers(STREAM_HEADERS).send(stream);
  }

  @Route('POST', '/v1/conversations/:agentId/preview', {
    allow: ['builder'],
    agent: 'params.agentId',
    summary: 'Take a turn with the draft, with mocks and a debug log',
    streams,
  })
  async preview(
    @Param() { agentId }: AgentPath,
    @Body() input: RunAgentInput,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const builder = await this.participants.builder(agentId, caller, previewSettingOf(input));
    const stream = await this.channel.takeTurn(builder, input);
    await reply.headers(STREAM_HEADERS).send(stream);
  }

  @Route('GET', '/v1/conversations/:agentId/threads/:threadId', {
    allow: ['visitor'],
    agent: 'params.agentId',
    summary: 'Read a conversation; runs nothing',
    reply: Thread,
  })
  async read(@Param() { agentId, threadId }: ThreadPath, @CurrentCaller() caller: Caller): Promise<Thread> {
    return this.channel.readThread(await this.participants.visitor(agentId, caller), threadId);
  }

  @Route('PUT', '/v1/conversations/:agentId/threads/:threadId/ratings', {
    allow: ['visitor'],
    agent: 'params.agentId',
    summary: 'Rate an answer, or change its rating',
  })
  async rate(
    @Param() { agentId, threadId }: ThreadPath,
    @Body() rating: Rating,
    @CurrentCaller() caller: Caller,
  ): Promise<void> {
    await this.ratings.give(await this.participants.visitor(agentId, caller), threadId, rating);
  }

  @Route('GET', '/v1/conversations/:agentId/threads/:threadId/changes', {
    allow: ['visitor'],
    agent: 'params.agentId',
    summary: 'Hear when a conversation changes with no turn of your own, as when a person writes',
    streams,
  })
  async follow(
    @Param() { agentId, threadId }: ThreadPath,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const stream = await this.changes.follow(await this.participants.visitor(agentId, caller), threadId);
    // A reader that has already gone would never close it.
    if (reply.raw.destroyed) stream.destroy();
    else await reply.headers(STREAM_HEADERS).send(stream);
  }
}
