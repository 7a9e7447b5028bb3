import { type Caller, Problem, reachesAgent } from '@wakil/contracts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { routeOf } from './observe';

type Place = ['params' | 'query' | 'body' | 'reply', string] | 'anywhere';

/** Where a route names its agent. A route that is not here is closed to a key that is limited to agents. */
const PLACES: [RegExp, Place][] = [
  [/ \/v1\/agents\/:id/, ['params', 'id']],
  [/\/:agentId/, ['params', 'agentId']],
  [/^POST \/v1\/(runs|sessions)$/, ['body', 'agentId']],
  [/^GET \/v1\/audit\/(runs|entries|figures|export|events)$/, ['query', 'agentId']],
  [/^GET \/v1\/audit\/runs\/:id$/, ['reply', 'agentId']],
  // A key reaches only the runs that it started. Sessions and the list of agents use `reachesAgent` themselves.
  [/ \/v1\/(runs|sessions)\/:id|^GET \/v1\/agents$/, 'anywhere'],
  [/^POST \/v1\/agents\/import$|^GET \/(healthz|readyz|openapi\.json|widget\.js)$/, 'anywhere'],
];

function refusal(caller: Caller, advice: string): Problem {
  const agents = caller.kind === 'key' ? caller.agents : undefined;
  return new Problem('forbidden', `This key is limited to the agents ${agents?.join(', ') ?? ''}. ${advice}`);
}

function hold({ caller }: FastifyRequest, holder: unknown, name: string): void {
  if (!reachesAgent(caller, (holder as Record<string, unknown> | null | undefined)?.[name]))
    throw refusal(caller, `The ${name} must be one of them.`);
}

/** Holds a limited key to its agents, on every route of every service. */
export function limitToAgents(fastify: FastifyInstance): void {
  const placeOf = (request: FastifyRequest): Place | undefined =>
    // A request that is refused before its caller is known still has its reply serialized.
    (request.caller as { agents?: string[] } | undefined)?.agents
      ? PLACES.find(([route]) => route.test(routeOf(request)))?.[1]
      : 'anywhere';

  fastify.addHook('preHandler', (request, _, done) => {
    const place = placeOf(request);
    if (!place) throw refusal(request.caller, 'This route is shared by all agents.');
    if (place !== 'anywhere' && place[0] !== 'reply') hold(request, request[place[0]], place[1]);
    done();
  });
  fastify.addHook('preSerialization', (request, _, payload, done) => {
    const place = placeOf(request);
    if (
      place?.[0] === 'reply' &&
      !reachesAgent(request.caller, (payload as Record<string, unknown>)[place[1]])
    )
      done(refusal(request.caller, 'This belongs to another.'));
    else done(null, payload);
  });
}
