import { setTimeout as sleep } from 'node:timers/promises';
import type { Dialect } from './dialect';

const ANSWER_MS = 10_000;
const MAX_PAUSE_MS = 1000;

export class WebhookSender {
  url?: string;
  /** Each body that has been sent, with the status that it got, or 0 for none. */
  readonly sent: { body: any; status: number }[] = [];
  private readonly tried = new WeakSet<object>();
  private readonly pending = new Set<Promise<void>>();
  private isClosed = false;

  constructor(private readonly dialect: Dialect) {}

  /** One try. Gives the status. */
  async post(events: any[], secret = this.dialect.secrets[this.dialect.channel.secret]!): Promise<number> {
    if (!this.url) throw new Error('Call connect() with the address of the webhook first.');
    // As Meta writes it, so that only a signature over the raw bytes passes.
    const body = JSON.stringify(this.dialect.webhookOf(events, (event) => this.tried.has(event))).replace(
      /[\u0080-\uffff]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
    for (const event of events) this.tried.add(event);
    const headers = {
      'content-type': 'application/json; charset=utf-8',
      ...this.dialect.signatureOf(body, secret),
    };
    const status = await fetch(this.url, {
      method: 'POST',
      headers,
      body,
      signal: AbortSignal.timeout(ANSWER_MS),
    })
      .then(async (response) => (await response.arrayBuffer(), response.status))
      .catch(() => 0);
    this.sent.push({ body: JSON.parse(body), status });
    return status;
  }

  /** Sends the events in one webhook, and again for as long as the answer is not 200. */
  deliver(events: any[]): Promise<void> {
    const delivery = this.repeat(events).finally(() => this.pending.delete(delivery));
    this.pending.add(delivery);
    return delivery;
  }

  async idle(): Promise<void> {
    while (this.pending.size > 0) await Promise.allSettled(this.pending);
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.idle();
  }

  private async repeat(events: any[]): Promise<void> {
    for (let pause = 25; !this.isClosed && (await this.post(events)) !== 200; pause *= 2)
      await sleep(Math.min(pause, MAX_PAUSE_MS));
  }
}
