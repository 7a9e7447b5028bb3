import { Body, Controller, Param, Req } from '@nestjs/common';
import { AgentPath, ConsentLogin, ConsentStep, Problem, type VisitorCaller } from '@wakil/contracts';
import { VisitorLimits } from '@wakil/limits';
import { Client, type ClientInfo, Route } from '@wakil/service';
import type { FastifyRequest } from 'fastify';
import { Logins } from '../../logins/logins';
import { Sessions } from '../../sessions/sessions';
import { AuthorizationServers } from '../authorization-servers';
import { Consents } from './consents';

/** The login that follows a consent. It goes from the page straight here, so the client never sees a password. */
@Controller()
export class ConsentLoginsController {
  constructor(
    private readonly servers: AuthorizationServers,
    private readonly consents: Consents,
    private readonly sessions: Sessions,
    private readonly logins: Logins,
    private readonly limits: VisitorLimits,
  ) {}

  @Route('POST', '/oauth/:agentId/login', {
    allow: ['nobody'],
    summary: 'Log in on the consent page',
    reply: ConsentStep,
  })
  async logIn(
    @Param() { agentId }: AgentPath,
    @Body() { ticket, form, args }: ConsentLogin,
    @Req() request: FastifyRequest,
    @Client() { address }: ClientInfo,
  ): Promise<ConsentStep> {
    const consent = await this.consents.resume(this.servers.of(agentId, request), ticket, address);
    const { id, agentSince } = consent.session;
    const visitor: VisitorCaller = { kind: 'visitor', id, agentId, agentSince, address };
    await this.limits.admitRequest(visitor);
    await this.limits.admitArgs(visitor, args);
    try {
      const proof = await (form === 'verify'
        ? this.logins.verify(consent, args)
        : this.logins.logIn(consent, args));
      return await this.consents.finish(consent, proof);
    } catch (error) {
      if (!(error instanceof Problem) || error.code !== 'second_step_required') throw error;
      return { secondStep: this.sessions.describe(await this.sessions.reach(id, visitor)).verifyForm };
    }
  }
}
