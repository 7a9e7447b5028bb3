import type { Settings } from '@wakil/settings';
import type { FastifyRequest } from 'fastify';

/** Where browsers and MCP clients reach Wakil. */
export const publicOriginOf = ({ protocol, host }: FastifyRequest, { publicUrl }: Settings): string =>
  publicUrl ?? `${protocol}://${host}`;
