import { publicOriginOf } from '@wakil/service';
import type { Settings } from '@wakil/settings';
import type { FastifyRequest } from 'fastify';

/** Each agent has its own, so that a code from one agent's provider is never taken to another's. */
export const redirectAddress = (settings: Settings, request: FastifyRequest, agentId: string): string =>
  `${publicOriginOf(request, settings)}/v1/sessions/oauth/callback/${agentId}`;
