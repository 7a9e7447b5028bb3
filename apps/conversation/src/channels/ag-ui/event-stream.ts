import type { ChatEvent } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';
import { PassThrough } from 'node:stream';

/** Shorter than the idle timeout of any usual proxy. */
const KEEP_ALIVE_MS = 15_000;
/** How far a reader may fall behind, not counting the largest event. */
const MAX_BACKLOG_BYTES = 2_000_000;
/** How long a reader has for what is left once the turn is over. */
const DRAIN_MS = 30_000;

export const STREAM_HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  // Proxies that compress or buffer would hold the reply back until it ends.
  'cache-control': 'no-cache, no-transform',
  'x-accel-buffering': 'no',
};

/**
 * Server-sent events. A turn goes on when its reader has gone, so that what it did is stored.
 * A reader that does not keep up is cut off, and can catch up with a snapshot.
 */
export class EventStream {
  readonly body = new PassThrough();
  /** It starts with the first event, so a stream whose turn was refused needs no clearing up. */
  private keepAlive?: NodeJS.Timeout;
  private largest = 0;

  readonly emit = (event: ChatEvent): void => {
    this.keepAlive ??= setInterval(() => this.write(':\n\n'), KEEP_ALIVE_MS).unref();
    this.write(`data: ${stringifyJson(event)}\n\n`);
  };

  end(): void {
    clearInterval(this.keepAlive);
    if (this.body.destroyed) return;
    const deadline = setTimeout(() => this.body.destroy(), DRAIN_MS).unref();
    this.body.once('close', () => clearTimeout(deadline)).end();
  }

  private write(text: string): void {
    if (!this.body.writable) return;
    this.largest = Math.max(this.largest, Buffer.byteLength(text));
    if (this.body.writableLength > MAX_BACKLOG_BYTES + this.largest) this.body.destroy();
    else this.body.write(text);
  }
}
