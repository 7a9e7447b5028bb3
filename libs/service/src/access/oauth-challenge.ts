import type { Settings } from '@wakil/settings';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { publicOriginOf } from '../http/public-origin';
import type { Replica } from '../replica/replica';

/** The agent whose OAuth access tokens the request's route takes, if it takes any. */
export const accessTokenAudience = ({ routeOptions, params }: FastifyRequest): string | undefined =>
  routeOptions.config.declaration?.takesAccessTokens ? (params as { agentId: string }).agentId : undefined;

/** Makes the 401 of such a route tell a client where to get a token. */
export function challengeClients(fastify: FastifyInstance, replicas: Replica[], settings: Settings): void {
  fastify.addHook('onRoute', (route) => {
    if (!route.config?.declaration?.takesAccessTokens) return;
    route.onSend = (request, reply, payload, done) => {
      const agentId = reply.statusCode === 401 && accessTokenAudience(request);
      if (agentId && replicas.some((replica) => replica.find(agentId)?.agent.mcp?.oauth)) {
        const metadata = `${publicOriginOf(request, settings)}/.well-known/oauth-protected-resource/mcp/${agentId}`;
        const error = request.headers.authorization ? 'error="invalid_token", ' : '';
        reply.header('www-authenticate', `Bearer ${error}resource_metadata="${metadata}"`);
      }
      done(null, payload);
    };
  });
}
