import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException, Logger } from '@nestjs/common';
import { describeError } from '@wakil/background';
import { Problem } from '@wakil/contracts';
import { isOutage } from '@wakil/database';
import { because, quoted } from '@wakil/phrases';
import type { FastifyReply } from 'fastify';
import { randomUUID } from 'node:crypto';
import { languageOf } from './language-of';
import { routeOf } from './observe';

function problemFor(error: unknown, { request }: FastifyReply): Problem {
  const status =
    error instanceof HttpException
      ? error.getStatus()
      : (error as { statusCode?: number } | undefined)?.statusCode;
  if (status === 413)
    return new Problem(
      'request_too_large',
      because('request.too_large', { limit: request.routeOptions.bodyLimit }),
    );
  if (status === 404) return new Problem('not_found', because('request.no_route'));
  if (status === 415) return new Problem('unsupported_media_type', because('request.not_json'));
  if (status && status < 500) return new Problem('invalid_request', quoted((error as Error).message));
  return problemOf(error, routeOf(request), request.id);
}

/** What a caller may be told of an error. One that was not expected goes to the log, under an id. */
export function problemOf(error: unknown, route: string, id: string = randomUUID()): Problem {
  if (error instanceof Problem) return error;
  Logger.error({ requestId: id, route, error: describeError(error) }, undefined, 'HTTP');
  return isOutage(error)
    ? new Problem('unavailable', because('service.database_down', { id }))
    : new Problem('internal_error', because('service.internal_error', { id }));
}

export function refuse(error: unknown, reply: FastifyReply): void {
  const language = languageOf(reply.request.raw);
  const document = problemFor(error, reply).toDocument(language);
  reply.header('content-language', language);
  if (document.code === 'unauthenticated') reply.header('www-authenticate', 'Bearer');
  // Fastify would hang up on a sender that is still sending, which then loses the reply: nginx says 502 for it.
  // Kept open, Node discards the rest of the body, as after any other refusal, until the request's timeout.
  if (document.code === 'request_too_large' && reply.raw.shouldKeepAlive)
    reply.header('connection', 'keep-alive');
  // As bytes, which Fastify sends without serializing them again.
  reply
    .status(document.status)
    .type('application/problem+json')
    .send(Buffer.from(JSON.stringify(document)));
}

/** Every refusal and failure leaves as a problem document. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    refuse(error, host.switchToHttp().getResponse<FastifyReply>());
  }
}
