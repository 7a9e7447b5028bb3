import {
  applyDecorators,
  createParamDecorator,
  HttpCode,
  RequestMapping,
  RequestMethod,
} from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { Audience, Caller, Method, Shape } from '@wakil/contracts';
import type { Limits } from '@wakil/settings';
import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';

export interface RouteDeclaration {
  /** Who may call it, besides an admin. A route without this does not start. */
  allow: Audience[];
  /** Whether pages that embed an agent may call it. Unless given: if a visitor may. */
  forPages?: boolean;
  /** Every other POST counts towards a visitor's limit on requests. */
  isUnlimited?: boolean;
  summary: string;
  /** Left out for a reply with no body. */
  reply?: Shape;
  /** The media type of a reply that the handler streams itself. */
  streams?: string;
  /** 200 unless given, or 204 where there is no reply. */
  status?: number;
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

export const statusOf = ({ status, reply, streams }: RouteDeclaration): number =>
  status ?? (reply || streams ? 200 : 204);

/** Declares a route. Its `@Body()`, `@Param()` and `@Query()` are checked against the shapes they are typed as. */
export const Route = (method: Method, path: `/${string}`, declaration: RouteDeclaration): MethodDecorator =>
  applyDecorators(
    RequestMapping({ method: RequestMethod[method], path }),
    HttpCode(statusOf(declaration)),
    RouteConfig({ declaration }),
  );

/** The authenticated caller. */
export const Who = createParamDecorator(
  (_, context) => context.switchToHttp().getRequest<FastifyRequest>().caller,
);

/** Where a request comes from: its address, as far as trusted proxies vouch for it, and its page's origin. */
export interface Whence {
  address: string;
  origin?: string;
}

// One subscriber has a whole /64 of IPv6 addresses.
export function networkOf(address: string): string {
  const parsed = ipaddr.isValid(address) ? ipaddr.process(address) : undefined;
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : String(parsed ?? address);
}

export const From = createParamDecorator((_, context): Whence => {
  const { ip, headers } = context.switchToHttp().getRequest<FastifyRequest>();
  return { address: networkOf(ip), origin: headers.origin };
});
