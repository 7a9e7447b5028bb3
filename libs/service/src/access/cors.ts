import { embedsAt, Problem } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Replica } from '../replica/replica';
import type { RouteDeclaration } from '../http/route';

const isForPages = (route?: RouteDeclaration) => route && (route.forPages ?? route.allow.includes('visitor'));

/** Lets the pages that embed an agent call a visitor's routes, and nothing else. Cookies are never allowed. */
export class Cors {
  private readonly routes: { method: string; path: RegExp }[] = [];

  /** Of the process's services. Those with a visitor's routes know the agents. */
  constructor(private readonly replicas: Replica[]) {}

  /** Goes before the AccessGuard, so that a page can read its refusals too. */
  answerPages(fastify: FastifyInstance): void {
    fastify.addHook('onRoute', ({ method, url, config }) => {
      if (isForPages(config?.declaration))
        this.routes.push({
          method: String(method),
          path: new RegExp(`^${url.replace(/:\w+/g, '[^/?]+')}(\\?|$)`),
        });
    });
    fastify.addHook('onRequest', (request, reply, next) => {
      if (request.method === 'OPTIONS' && this.preflight(request, reply)) return;
      if (isForPages(request.routeOptions.config.declaration)) this.share(request, reply);
      next();
    });
  }

  /** Goes after the AccessGuard. A preflight has no token, so only now is it known whose origins count. */
  holdVisitors(fastify: FastifyInstance): void {
    fastify.addHook('onRequest', ({ caller, headers: { origin } }, _, next) => {
      const isAllowed =
        caller.kind !== 'visitor' ||
        origin === undefined ||
        this.replicas.some((replica) => embedsAt(replica.find(caller.agentId)?.agent, origin));
      if (isAllowed) {
        next();
        return;
      }
      next(new Problem('forbidden', because('access.session_not_for_origin')));
    });
  }

  private preflight(request: FastifyRequest, reply: FastifyReply): boolean {
    const wanted = request.headers['access-control-request-method'];
    if (!this.routes.some(({ method, path }) => method === wanted && path.test(request.url))) return false;
    if (!this.share(request, reply)) throw new Problem('forbidden', because('access.unknown_origin'));
    reply
      .status(204)
      .header('access-control-allow-methods', wanted)
      .header('access-control-allow-headers', 'authorization, content-type, idempotency-key')
      .header('access-control-max-age', 7200)
      .send();
    return true;
  }

  // On the raw response, since a stream writes its own head.
  private share({ headers: { origin } }: FastifyRequest, { raw }: FastifyReply): boolean {
    raw.setHeader('vary', 'Origin');
    if (!origin || !this.replicas.some((replica) => replica.someAgent((agent) => embedsAt(agent, origin))))
      return false;
    raw.setHeader('access-control-allow-origin', origin);
    return true;
  }
}
