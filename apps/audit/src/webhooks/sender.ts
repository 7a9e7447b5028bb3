import { Injectable } from '@nestjs/common';
import type { Entry } from '@wakil/contracts';
import { HttpCaller, retryAfterMs } from '@wakil/http-call';
import { because, type Reason } from '@wakil/phrases';
import { VERSION } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { type Receiver, signedHeaders } from './receiver';
import type { Attempt } from './retries';

/** Only a reply's status counts. A short body is read so that the connection can be used again. */
const REPLY_BYTES = 64 * 1024;

export type SentEvent = Omit<Entry, 'sequence' | 'specversion'> & { sequence?: number };

/** A CloudEvent, with the `timestamp` that Standard Webhooks asks for. Its fields are named, so no other can slip in. */
function bodyOf({ id, source, type, subject, time, sequence, data }: SentEvent): string {
  const preview = ('agentVersion' in data && data.agentVersion === 0) || undefined;
  const event = {
    specversion: '1.0',
    id,
    source,
    type,
    subject,
    time,
    timestamp: time,
    sequence,
    preview,
    data,
  };
  return JSON.stringify(event);
}

function errorOf(status: number): Reason | undefined {
  if (status < 300) return undefined;
  return because(status < 400 ? 'webhook.redirected' : 'webhook.refused', { status });
}

/** Signs an event and posts it, once. */
@Injectable()
export class Sender {
  private caller?: HttpCaller;

  constructor(private readonly settings: Settings) {}

  async send(receiver: Receiver, event: SentEvent): Promise<Attempt> {
    const started = performance.now();
    const body = bodyOf(event);
    const headers = {
      'content-type': 'application/json',
      'user-agent': `Wakil/${VERSION}`,
      ...signedHeaders(receiver, event.id, body, new Date()),
    };
    this.caller ??= new HttpCaller(this.settings);
    const bounds = { timeoutMs: this.settings.limits.webhookTimeoutMs, maxBytes: REPLY_BYTES };
    const answer = await this.caller.exchange(
      new URL(receiver.url),
      { method: 'POST', headers, body },
      bounds,
    );
    return {
      durationMs: Math.round(performance.now() - started),
      httpStatus: answer.status,
      error: answer.status ? errorOf(answer.status) : answer.error?.reason,
      retryAfterMs: retryAfterMs(answer.headers?.['retry-after']?.toString()),
    };
  }

  /** Ends the requests in flight. */
  async close(): Promise<void> {
    await this.caller?.close();
  }
}
