import { type CanActivate, type ExecutionContext, NotFoundException } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import {
  belongsTo,
  limitedKeyRefusal,
  otherAgentRefusal,
  Problem,
  reachesAgent,
  teamsOf,
} from '@wakil/contracts';
import type { VisitorLimits } from '@wakil/limits';
import { because } from '@wakil/phrases';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Declared } from '../http/route';
import type { Callers } from './callers';

/** Holds every request to the access that its route declares. */
export class AccessGuard implements CanActivate {
  private readonly reflector = new Reflector();

  constructor(
    private readonly callers: Callers,
    private readonly limits: VisitorLimits,
  ) {}

  /** Nest asks a guard only after the body is read. The role is checked sooner, so a stranger's body never is. */
  checkRolesEarly(fastify: FastifyInstance): void {
    fastify.decorateRequest('caller');
    fastify.addHook('onRoute', ({ method, url, config }) => {
      if (!config?.declaration)
        throw new Error(`${String(method)} ${url} must say who may call it. Declare it with @Route.`);
    });
    fastify.addHook('onRequest', (request) => this.checkRole(request));
  }

  /** Holds a key that is limited to some agents to those, and a member to their teams'. */
  canActivate(context: ExecutionContext): boolean | Promise<boolean> {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const { caller } = request;
    if (caller.kind !== 'key' || !caller.agents) return true;
    const { agent, forTeams } = this.reflector.get(Declared, context.getHandler());
    if (agent === 'any' || (forTeams && caller.hasWholeTeams)) return true;
    if (!agent) throw limitedKeyRefusal(caller, because('access.shared_route'));
    const [part, field] = agent.split('.') as ['params' | 'query' | 'body', string];
    const given = request[part] as Record<string, unknown> | null | undefined;
    return reachesAgent(caller, given?.[field]) || this.admitToNewAgent(request, field, given?.[field]);
  }

  /** A member uses an agent as soon as they have made it, and in a cluster that can be before this service has heard of it. */
  private async admitToNewAgent(request: FastifyRequest, field: string, id: unknown): Promise<boolean> {
    if (teamsOf(request.caller)) request.caller = await this.callers.identifyAfresh(request);
    if (reachesAgent(request.caller, id)) return true;
    throw otherAgentRefusal(request.caller, field, id);
  }

  private async checkRole(request: FastifyRequest): Promise<void> {
    const { allow, isUnlimited } = request.routeOptions.config.declaration ?? {};
    if (!allow) throw new NotFoundException();
    const caller = (request.caller = await this.callers.identify(request));
    if (caller.kind === 'visitor' && ['POST', 'PUT'].includes(request.method) && !isUnlimited)
      await this.limits.admitRequest(caller);
    if (belongsTo(caller, allow)) return;
    if (caller.kind === 'nobody') throw new Problem('unauthenticated', because('access.no_token'));
    throw new Problem(
      'forbidden',
      because('access.wrong_role', { roles: [...new Set([...allow, 'admin'])] }),
    );
  }
}
