import { NotFoundException } from '@nestjs/common';
import { belongsTo, type Caller, Problem, SESSION_TOKEN_PREFIX } from '@wakil/contracts';

import { hashToken } from '@wakil/sealing';
import type { FastifyInstance } from 'fastify';

import type { Replica } from '../replica/replica';
import { limitToAgents } from './agent-limit';
import type { KnownVisitors } from './known-visitors';

export const bearerOf = (authorization = ''): string => /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? '';

/** Finds out who calls, and holds them to the route's declaration before the body is read. */
export class Gate {
  constructor(
    private readonly replica: Replica,
    private readonly visitors: KnownVisitors,
  ) {}

  guard(fastify: FastifyInstance): void {
    fastify.decorateRequest('caller');
    limitToAgents(fastify);
    fastify.addHook('onRoute', ({ method, url, config }) => {
      if (!config?.declaration)
        throw new Error(`${String(method)} ${url} must say who may call it. Declare it with @Route.`);
    });
    fastify.addHook('onRequest', async (request) => {
      const allowed = request.routeOptions.config.declaration?.allow;
      if (!allowed) throw new NotFoundException();
      const caller = (request.caller = await this.identify(request.headers.authorization));
      if (belongsTo(caller, allowed)) return;
      if (caller.kind === 'nobody')
        throw new Problem('unauthenticated', 'Send a key or a session token as "Authorization: Bearer ...".');
      throw new Problem('forbidden', `This route is for: ${[...new Set([...allowed, 'admin'])].join(', ')}.`);
    });
  }

  private async identify(authorization: string | undefined): Promise<Caller> {
    if (!authorization) return { kind: 'nobody' };
    const token = bearerOf(authorization);
    const tokenHash = hashToken(token);
    const caller =
      this.replica.key(tokenHash) ??
      (token.startsWith(SESSION_TOKEN_PREFIX) && (await this.visitors.identify(tokenHash)));
    if (!caller)
      throw new Problem('unauthenticated', 'The bearer token is not a known key or session token.');
    if (caller.kind === 'key' && caller.signIn && caller.signIn.expiresAt <= Date.now())
      throw new Problem('unauthenticated', 'The sign-in has expired. Sign in again.');
    return caller;
  }
}
