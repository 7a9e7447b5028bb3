import { NotFoundException } from '@nestjs/common';
import { belongsTo, type Caller, Problem, SESSION_TOKEN_PREFIX, type VisitorCaller } from '@wakil/contracts';

import { hashToken } from '@wakil/sealing';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { VisitorLimits } from '../limits/visitor-limits';

import type { Replica } from '../replica/replica';
import { limitToAgents } from './agent-limit';
import type { KnownVisitors } from './known-visitors';
import { networkOf } from './route';

export const bearerOf = (authorization = ''): string => /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? '';

/** Finds out who calls, and holds them to the route's declaration before the body is read. */
export class Gate {
  /** `replicas` are those of the process's services. Each has the keys, and some have the agents. */
  constructor(
    private readonly replicas: Replica[],
    private readonly visitors: KnownVisitors,
    private readonly limits: VisitorLimits,
  ) {}

  guard(fastify: FastifyInstance): void {
    fastify.decorateRequest('caller');
    limitToAgents(fastify);
    fastify.addHook('onRoute', ({ method, url, config }) => {
      if (!config?.declaration)
        throw new Error(`${String(method)} ${url} must say who may call it. Declare it with @Route.`);
    });
    fastify.addHook('onRequest', async (request) => {
      const { allow: allowed, isUnlimited } = request.routeOptions.config.declaration ?? {};
      if (!allowed) throw new NotFoundException();
      const caller = (request.caller = await this.identify(request));
      if (caller.kind === 'visitor' && request.method === 'POST' && !isUnlimited)
        await this.limits.admitRequest(caller);
      if (belongsTo(caller, allowed)) return;
      if (caller.kind === 'nobody')
        throw new Problem('unauthenticated', 'Send a key or a session token as "Authorization: Bearer ...".');
      throw new Problem('forbidden', `This route is for: ${[...new Set([...allowed, 'admin'])].join(', ')}.`);
    });
  }

  private async identify(request: FastifyRequest): Promise<Caller> {
    const { authorization } = request.headers;
    if (!authorization) return { kind: 'nobody' };
    const token = bearerOf(authorization);
    const tokenHash = hashToken(token);
    const caller =
      this.replicas[0]?.key(tokenHash) ??
      (token.startsWith(SESSION_TOKEN_PREFIX) && (await this.visitorWith(tokenHash, request)));
    if (!caller)
      throw new Problem('unauthenticated', 'The bearer token is not a known key or session token.');
    if (caller.kind === 'key' && caller.signIn && caller.signIn.expiresAt <= Date.now())
      throw new Problem('unauthenticated', 'The sign-in has expired. Sign in again.');
    return caller;
  }

  private async visitorWith(tokenHash: string, request: FastifyRequest): Promise<VisitorCaller | undefined> {
    const known = await this.visitors.identify(tokenHash);
    if (!known) return undefined;
    const { visitor, isFromPage } = known;
    // A deleted agent's sessions are being revoked, and must not reach a new agent of its id meanwhile.
    if (this.replicas.some((replica) => replica.isReplaced(visitor))) return undefined;
    return isFromPage ? { ...visitor, address: networkOf(request.ip) } : visitor;
  }
}
