import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';

/** The authenticated caller. */
export const CurrentCaller = createParamDecorator(
  (_, context) => context.switchToHttp().getRequest<FastifyRequest>().caller,
);

/** Where a request comes from: its address, as far as trusted proxies vouch for it, and its page's origin. */
export interface ClientInfo {
  address: string;
  origin?: string;
}

// One subscriber has a whole /64 of IPv6 addresses.
export function networkOf(address: string): string {
  const parsed = ipaddr.isValid(address) ? ipaddr.process(address) : undefined;
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : String(parsed ?? address);
}

export const Client = createParamDecorator((_, context): ClientInfo => {
  const { ip, headers } = context.switchToHttp().getRequest<FastifyRequest>();
  return { address: networkOf(ip), origin: headers.origin };
});
