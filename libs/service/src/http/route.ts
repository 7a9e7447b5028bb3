import { applyDecorators, HttpCode, RequestMapping, RequestMethod } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { Audience, Caller, Method, Shape } from '@wakil/contracts';
import type { Limits } from '@wakil/settings';

export interface RouteDeclaration {
  /** Who may call it, besides an admin. A route without this does not start. */
  allow: Audience[];
  /**
   * Where a request names its agent, so that a key that is limited to some agents is held to them. `any` lets such a
   * key in: the route belongs to no agent, or its handler checks. Left out, the route is closed to it.
   */
  agent?: `${'params' | 'query' | 'body'}.${string}` | 'any';
  /**
   * Its handler holds a member to their teams' things. Left out, a member is let in only as `agent` says, as a key that is
   * limited to their teams' agents.
   */
  forTeams?: boolean;
  /** Whether pages that embed an agent may call it. Unless given: if a visitor may. */
  forPages?: boolean;
  /** Every other POST or PUT counts towards a visitor's limit on requests. */
  isUnlimited?: boolean;
  /** It takes the OAuth access tokens of the agent in `params.agentId`. No other route takes any. */
  takesAccessTokens?: boolean;
  /** Its body is URL-encoded, and not JSON. */
  takesForm?: boolean;
  summary: string;
  /** The headers that a caller may send, each with what it does. */
  headers?: Record<string, string>;
  /** Left out for a reply with no body. */
  reply?: Shape;
  /** The media type of a reply that the handler streams itself. */
  streams?: string;
  /** 200 unless given, or 204 where there is no reply. */
  status?: number;
  /** The status with which the handler says that the work waits for somebody. */
  waitingStatus?: number;
  /** Whether its body is a file, which the handler gets as a Buffer. */
  takesFile?: boolean;
  /** The limit on its body, where that is not the usual one. */
  bodyLimit?: keyof Limits;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    declaration?: RouteDeclaration;
  }
  interface FastifyRequest {
    caller: Caller;
  }
}

export const Declared = Reflector.createDecorator<RouteDeclaration>();

export const statusOf = ({ status, reply, streams }: RouteDeclaration): number =>
  status ?? (reply || streams ? 200 : 204);

/** Declares a route. Its `@Body()`, `@Param()` and `@Query()` are checked against the shapes they are typed as. */
export const Route = (method: Method, path: `/${string}`, declaration: RouteDeclaration): MethodDecorator =>
  applyDecorators(
    RequestMapping({ method: RequestMethod[method], path }),
    HttpCode(statusOf(declaration)),
    Declared(declaration),
    // For Fastify's hooks, which run before Nest has the request.
    RouteConfig({ declaration }),
  );
