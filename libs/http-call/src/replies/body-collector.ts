import type { Transform } from 'node:stream';
import { createBrotliDecompress, createGunzip, createInflate, createInflateRaw } from 'node:zlib';
import { inSlices } from '@wakil/background';
import type { Steps } from '@wakil/json';
import { because, type Reason } from '@wakil/phrases';
import { CallError } from '../call';

export const ACCEPTED_ENCODINGS = 'gzip, deflate, br';
const JOINED_AT_ONCE = 4 * 1024 * 1024;

function decompressor(encoding: string, [first = 0]: Buffer): Transform | undefined {
  if (encoding === 'gzip' || encoding === 'x-gzip') return createGunzip();
  if (encoding === 'br') return createBrotliDecompress();
  // Servers send "deflate" both with its zlib header and without.
  if (encoding === 'deflate') return (first & 0x0f) === 8 ? createInflate() : createInflateRaw();
  return undefined;
}

function* joining(chunks: Buffer[], length: number): Steps<Buffer> {
  const whole = Buffer.allocUnsafe(length);
  let end = 0;
  for (const chunk of chunks) {
    end += chunk.copy(whole, end);
    yield;
  }
  return whole.subarray(0, end);
}

/** Gathers a body as it arrives, decompressing it, and gives up as soon as it passes the limit. */
export class BodyCollector {
  private readonly chunks: Buffer[] = [];
  private received = 0;
  private kept = 0;
  private stream?: Transform;

  constructor(
    private readonly encoding: string,
    private readonly maxBytes: number,
    private readonly done: (body: Buffer) => void,
    private readonly fail: (error: CallError) => void,
  ) {}

  write(chunk: Buffer): void {
    if ((this.received += chunk.length) > this.maxBytes) this.failAsTooLarge();
    else if (this.encoding === 'identity') this.chunks.push(chunk);
    else if (chunk.length) this.decompress(chunk);
  }

  end(): void {
    if (this.stream) this.stream.end();
    else this.finish();
  }

  discard(): void {
    this.stream?.destroy();
  }

  private decompress(chunk: Buffer): void {
    this.stream ??= decompressor(this.encoding, chunk)
      ?.on('data', (plain: Buffer) => this.keep(plain))
      .on('end', () => this.finish())
      .on('error', () =>
        this.failAsUnreadable(because('reply.broken_compression', { encoding: this.encoding })),
      );
    if (this.stream) this.stream.write(chunk);
    else
      this.failAsUnreadable(
        because('reply.unknown_compression', { encoding: this.encoding, accepted: ACCEPTED_ENCODINGS }),
      );
  }

  private keep(chunk: Buffer): void {
    if ((this.kept += chunk.length) > this.maxBytes) this.failAsTooLarge();
    else this.chunks.push(chunk);
  }

  private finish(): void {
    const length = this.stream ? this.kept : this.received;
    if (length <= JOINED_AT_ONCE) this.done(Buffer.concat(this.chunks));
    else if (length <= this.maxBytes) void inSlices(joining(this.chunks, length)).then(this.done);
  }

  private failAsTooLarge(): void {
    this.fail(new CallError('reply_too_large', because('reply.too_large', { limit: this.maxBytes })));
  }

  private failAsUnreadable(reason: Reason): void {
    this.fail(new CallError('unreadable_reply', reason));
  }
}
