import { isJsonObject } from '@wakil/json';
import { because, withAdvice } from '@wakil/phrases';
import { setTimeout as sleep } from 'node:timers/promises';
import { CallError } from '../../call';
import { decode } from '../../judging/judge-answer';
import type { Connections } from '../../sending/connections';
import type { Outbound } from '../../outbound';
import type { Answer } from '../../sending/exchange';
import { retryDelay } from '../../sending/retry-delay';

const RETRIES = 2;
const MAX_BYTES = 1024 * 1024;
const MAX_NESTING = 20;
const UNSTATED_LIFE_MS = 5 * 60_000;

export interface Issued {
  value: string;
  lifeMs: number;
}

/** Of a refusal only the `error` code is passed on: a visitor may see it, and the rest is free text. */
function readToken(answer: Answer, host: string): Issued | CallError {
  if (answer.error) return answer.error;
  const decoded = decode(answer, MAX_NESTING);
  const reply = decoded instanceof CallError || !isJsonObject(decoded.reply) ? {} : decoded.reply;
  // SNAP has its own names for these.
  const {
    access_token: value = reply.accessToken,
    expires_in: life = reply.expiresIn,
    error = reply.responseCode,
  } = reply;
  if (answer.status < 300 && typeof value === 'string' && value.trim()) {
    const stated = (typeof life === 'number' || typeof life === 'string') && /^\d+(\.\d+)?$/.test(`${life}`);
    return { value: value.trim(), lifeMs: stated ? Number(life) * 1000 : UNSTATED_LIFE_MS };
  }
  const errorCode = typeof error === 'string' && /^([a-z_]{1,64}|\d{7})$/.test(error) ? error : undefined;
  const advice = answer.status < 500 && answer.status !== 429 ? because('token.check_settings') : undefined;
  const reason = because('token.not_issued', { host, status: answer.status, errorCode });
  return new CallError('token_failed', withAdvice(reason, advice));
}

/** Asking twice does no harm, so it is tried again like a read. It never follows a redirect. */
export async function fetchToken(
  connections: Connections,
  makeRequest: () => Outbound | Promise<Outbound>,
  timeoutMs: number,
): Promise<Issued | CallError> {
  const deadline = performance.now() + timeoutMs;
  for (let retries = 0; ; retries++) {
    const request = await makeRequest();
    const bounds = { allowedHosts: [request.origin.hostname], maxBytes: MAX_BYTES, timeoutMs, deadline };
    const answer = await connections.send(request, bounds);
    const delay = retries < RETRIES ? retryDelay(answer, retries) : undefined;
    if (delay === undefined || performance.now() + delay >= deadline)
      return readToken(answer, request.origin.host);
    await sleep(delay);
  }
}
