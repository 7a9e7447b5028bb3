import { Controller, Param, Query, Req, Res } from '@nestjs/common';
import { AgentPath, type ChannelType, Problem, WebhookChallenge } from '@wakil/contracts';
import type { Json } from '@wakil/json';
import { PLATFORMS } from '@wakil/messengers';
import { because } from '@wakil/phrases';
import { hashToken } from '@wakil/sealing';
import { publicOriginOf, readJsonBody, Replica, Route, type RouteDeclaration } from '@wakil/service';
import { Settings } from '@wakil/settings';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { channelIn, secretValue } from './connection';
import { Intake } from './intake';
import { Reports } from './reports';

const takingEventsOf = (platform: string): RouteDeclaration => ({
  allow: ['nobody'],
  takesFile: true,
  bodyLimit: 'channelBytes',
  status: 200,
  summary: `Take ${platform}'s webhook, which must be signed with the channel's secret`,
});

/** An event is only stored here, so that the platform has its answer at once. */
@Controller()
export class WebhooksController {
  constructor(
    private readonly intake: Intake,
    private readonly reports: Reports,
    private readonly replica: Replica,
    private readonly settings: Settings,
  ) {}

  @Route('POST', '/v1/channels/:agentId/line', takingEventsOf('LINE'))
  line(@Param() { agentId }: AgentPath, @Req() request: FastifyRequest): Promise<void> {
    return this.take(agentId, 'line', request);
  }

  @Route('POST', '/v1/channels/:agentId/whatsapp', takingEventsOf('WhatsApp'))
  whatsApp(@Param() { agentId }: AgentPath, @Req() request: FastifyRequest): Promise<void> {
    return this.take(agentId, 'whatsapp', request);
  }

  @Route('GET', '/v1/channels/:agentId/whatsapp', {
    allow: ['nobody'],
    summary: "Answer Meta's check of the webhook's address",
    streams: 'text/plain',
  })
  async verify(
    @Param() { agentId }: AgentPath,
    @Query() query: WebhookChallenge,
    @Res() reply: FastifyReply,
  ) {
    const { verifyToken: name } = channelIn(this.replica, { agentId, type: 'whatsapp' });
    if (hashToken(query['hub.verify_token']) !== hashToken(secretValue(this.replica, name)))
      throw new Problem('forbidden', because('channel.wrong_verify_token', { name }));
    await reply.type('text/plain').header('x-content-type-options', 'nosniff').send(query['hub.challenge']);
  }

  private async take(agentId: string, type: ChannelType, request: FastifyRequest): Promise<void> {
    const channel = channelIn(this.replica, { agentId, type });
    const platform = PLATFORMS[type];
    const bytes = (request.body as Buffer | undefined) ?? Buffer.alloc(0);
    if (!platform.isSigned(bytes, request.headers, secretValue(this.replica, channel.secret)))
      throw new Problem('unauthenticated', because('channel.bad_signature', { name: channel.secret }));
    const body = readJsonBody(bytes, this.settings.limits.nesting) as Json | undefined;
    const { arrivals, reports } = platform.read(body ?? null, channel);
    await this.intake.store({ agentId, type }, arrivals, publicOriginOf(request, this.settings));
    await this.reports.note(agentId, reports);
  }
}
