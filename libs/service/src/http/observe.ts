import { Logger } from '@nestjs/common';
import { actorOf, type Caller } from '@wakil/contracts';
import { beginSpan } from '@wakil/telemetry';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { Histogram } from 'prom-client';

const durations = new Histogram({
  name: 'wakil_http_request_duration_seconds',
  help: 'Requests, by route and status',
  labelNames: ['route', 'status'],
});

const PROBES = /^GET \/(healthz|readyz|metrics)$/;

/** A proxy's own id is kept, so that one search finds the request in both logs. */
export function requestIdOf({ headers }: Pick<IncomingMessage, 'headers'>): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && /^[\w.:-]{8,100}$/.test(given) ? given : randomUUID();
}

/** The pattern, since the path itself may hold an id or a visitor's words. */
export const routeOf = ({ method, routeOptions: { url } }: FastifyRequest): string =>
  url ? `${method} ${url}` : 'unknown';

/** Gives each request an id, a measure, a span and, if asked, a line in the log. Goes before other hooks. */
export function observe(fastify: FastifyInstance, logRequests: boolean): void {
  fastify.addHook('onRequest', (request, reply, next) => {
    const started = performance.now();
    const { id: requestId, headers } = request;
    const route = routeOf(request);
    reply.raw.setHeader('x-request-id', requestId);
    if (PROBES.test(route)) {
      next();
      return;
    }
    const from = typeof headers.traceparent === 'string' ? headers.traceparent : null;
    const span = beginSpan(route, { kind: 'SERVER', from });
    // Unlike onResponse, this also comes when the client goes away first.
    reply.raw.on('close', () => {
      const status = reply.raw.statusCode;
      const durationMs = performance.now() - started;
      durations.observe({ route, status }, durationMs / 1000);
      span?.end(status >= 500, { 'http.response.status_code': status, 'wakil.request_id': requestId });
      if (!logRequests) return;
      const caller = request.caller as Caller | undefined;
      const actor = caller && caller.kind !== 'nobody' ? actorOf(caller) : undefined;
      Logger.log({ requestId, route, status, durationMs: Math.round(durationMs), actor }, 'HTTP');
    });
    if (span) span.around(next);
    else next();
  });
}
