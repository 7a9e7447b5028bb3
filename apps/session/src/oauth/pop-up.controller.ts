import { Controller, Param, Req, Res } from '@nestjs/common';
import { AgentPath, OAuthAddress } from '@wakil/contracts';
import { Route } from '@wakil/service';
import { Settings } from '@wakil/settings';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { sendPopUpPage } from './pop-up-page';
import { redirectAddress } from './redirect-address';

/** The two ends of the login's pop-up. Opening either changes nothing. */
@Controller()
export class PopUpController {
  constructor(private readonly settings: Settings) {}

  @Route('GET', '/v1/sessions/oauth/start', {
    allow: ['nobody'],
    summary: 'The pop-up that leads to the provider',
    streams: 'text/html',
  })
  start(@Res() reply: FastifyReply): Promise<void> {
    return sendPopUpPage(reply);
  }

  @Route('GET', '/v1/sessions/oauth/callback/:agentId', {
    allow: ['nobody'],
    summary: 'The page to which the provider returns',
    streams: 'text/html',
  })
  callback(@Param() _: AgentPath, @Res() reply: FastifyReply): Promise<void> {
    return sendPopUpPage(reply);
  }

  @Route('GET', '/v1/sessions/oauth/addresses/:agentId', {
    allow: ['builder'],
    agent: 'params.agentId',
    summary: "An agent's redirect address",
    reply: OAuthAddress,
  })
  address(@Param() { agentId }: AgentPath, @Req() request: FastifyRequest): OAuthAddress {
    return { redirectUrl: redirectAddress(this.settings, request, agentId) };
  }
}
