import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { isIP, type Socket } from 'node:net';
import { unescape } from 'node:querystring';
import type { SecureContext } from 'node:tls';
import { because, withAdvice } from '@wakil/phrases';
import { CallError } from '../call';
import { certificateAdvice } from './certificate-advice';

const TIMEOUT_MS = 10_000;

async function ask(proxy: URL, secureContext: SecureContext | undefined, target: string) {
  const hostname = proxy.hostname.replace(/^\[|\]$/g, '');
  const login = Buffer.from(`${unescape(proxy.username)}:${unescape(proxy.password)}`).toString('base64');
  const options = {
    hostname,
    port: proxy.port,
    method: 'CONNECT',
    path: target,
    headers: {
      host: target,
      connection: 'keep-alive',
      ...(proxy.username && { 'proxy-authorization': `Basic ${login}` }),
    },
    agent: false,
    // Or Node would take it from the Host header.
    servername: isIP(hostname) ? '' : hostname,
    secureContext,
  };
  const request = (proxy.protocol === 'https:' ? https : http).request(options).end();
  const timer = setTimeout(
    () => request.destroy(Object.assign(new Error(), { code: 'ETIMEDOUT' })),
    TIMEOUT_MS,
  );
  try {
    const [{ statusCode = 0 }, socket] = (await once(request, 'connect')) as [IncomingMessage, Socket];
    return { status: statusCode, socket };
  } catch (error) {
    const { code = 'unknown' } = error as { code?: string };
    const advice = certificateAdvice(code);
    throw new CallError(
      'connection_failed',
      withAdvice(because('connection.proxy_unreachable', { errorCode: code }), advice),
      !advice,
    );
  } finally {
    clearTimeout(timer);
  }
}

/** A CONNECT tunnel to the first address that the proxy can reach. IPv4 goes first, as many have no IPv6. */
export async function openTunnel(
  proxy: URL,
  secureContext: SecureContext | undefined,
  addresses: string[],
  port: string,
): Promise<Socket> {
  let status = 0;
  for (const address of addresses.toSorted((one, other) => isIP(one) - isIP(other))) {
    const answer = await ask(
      proxy,
      secureContext,
      `${isIP(address) === 6 ? `[${address}]` : address}:${port}`,
    );
    ({ status } = answer);
    if (status >= 200 && status < 300) return answer.socket.setNoDelay();
    answer.socket.destroy();
    if (status === 407) throw new CallError('connection_failed', because('connection.proxy_login'));
  }
  const advice = status < 500 ? because('connection.allow_connect') : undefined;
  throw new CallError(
    'connection_failed',
    withAdvice(because('connection.proxy_refused', { status }), advice),
    status >= 500,
  );
}
