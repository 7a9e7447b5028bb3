import {
  type Agent,
  type IncomingHttpHeaders,
  type IncomingMessage,
  request as send,
  type ServerResponse,
} from 'node:http';
import { Problem, type ServiceName } from '@wakil/contracts';
import { quoted } from '@wakil/phrases';
import { LOOPBACK } from '../processes/ports';
import { endToEnd } from './headers';
import type { Replica, Replicas } from './replicas';

export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  headers: IncomingHttpHeaders;
  service: ServiceName;
  replicas: Replicas;
  agent: Agent;
}

export function answerUnavailable(response: ServerResponse, detail: string): void {
  const problem = new Problem('unavailable', quoted(detail)).toDocument();
  response.writeHead(problem.status, { 'content-type': 'application/problem+json' });
  response.end(JSON.stringify(problem));
}

/** Another replica is tried only when no connection was made, so no request can arrive twice. */
export function forward(exchange: Exchange, tried: Replica[] = []): void {
  const { request, response, headers, service, agent } = exchange;
  const replica = exchange.replicas.next(tried);
  if (!replica) {
    answerUnavailable(response, `The ${service} service is down. Try again shortly.`);
    return;
  }

  const { method, url: path } = request;
  const upstream = send({ host: LOOPBACK, port: replica.port, method, path, headers, agent });
  let sent = false;
  const sendBody = () => {
    sent = true;
    request.pipe(upstream);
  };
  upstream.on('socket', (socket) => (socket.connecting ? socket.once('connect', sendBody) : sendBody()));
  upstream.on('response', (reply) => {
    response.writeHead(reply.statusCode ?? 502, endToEnd(reply.headers));
    // A stream's first event may be a long way off.
    if (!reply.headers['content-length']) response.flushHeaders();
    reply.on('error', () => response.destroy()).pipe(response);
  });
  upstream.on('error', () => {
    if (response.headersSent || response.destroyed) return;
    replica.ready = false;
    if (!sent) forward(exchange, [...tried, replica]);
    else
      answerUnavailable(response, `The ${service} service did not answer. It may have acted on the request.`);
  });
  response.on('close', () => {
    if (upstream.writableEnded && response.writableFinished) return;
    // The caller left, or was answered before its body had been read.
    upstream.destroy();
    request.unpipe().resume();
  });
}
