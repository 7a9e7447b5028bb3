import type { ChatEvent } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';
import { PassThrough } from 'node:stream';

/** Shorter than the idle timeout of any usual proxy. */
const KEEP_ALIVE_MS = 15_000;

export const STREAM_HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  // Proxies that compress or buffer would hold the reply back until it ends.
  'cache-control': 'no-cache, no-transform',
  'x-accel-buffering': 'no',
};

/** Server-sent events. A turn goes on when its reader has gone, so that what it did is stored. */
export class EventStream {
  readonly body = new PassThrough();
  private readonly keepAlive = setInterval(() => this.write(':\n\n'), KEEP_ALIVE_MS).unref();

  readonly emit = (event: ChatEvent): void => this.write(`data: ${stringifyJson(event)}\n\n`);

  end(): void {
    clearInterval(this.keepAlive);
    this.body.end();
  }

  private write(text: string): void {
    if (this.body.writable) this.body.write(text);
  }
}
