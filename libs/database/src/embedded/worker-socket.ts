import { Duplex } from 'node:stream';
import type { DatabaseThread } from './database-thread';

/** What pg takes for a socket, leading to PGlite's thread. No port is opened. */
export class WorkerSocket extends Duplex {
  constructor(private readonly thread: DatabaseThread) {
    super();
    thread.worker.on('message', this.receive);
    thread.stopped.addEventListener('abort', this.fail);
  }

  connect(): void {
    process.nextTick(() => (this.thread.stopped.aborted ? this.fail() : this.emit('connect')));
  }

  setTimeout(ms: number): void {
    this.thread.patienceMs = ms;
  }

  setNoDelay(): this {
    return this;
  }

  ref(): this {
    return this;
  }

  override _read(): void {
    // The thread pushes.
  }

  // pg corks the messages of one query, so PGlite gets them together, as it must.
  override _writev(writes: { chunk: Buffer }[], done: () => void): void {
    const request = new Uint8Array(writes.reduce((length, { chunk }) => length + chunk.length, 0));
    let offset = 0;
    for (const { chunk } of writes) offset += chunk.copy(request, offset);
    this.thread.send(request);
    done();
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.thread.worker.off('message', this.receive);
    this.thread.stopped.removeEventListener('abort', this.fail);
    done(error);
  }

  private readonly fail = (): void => {
    this.destroy(Object.assign(new Error(String(this.thread.stopped.reason)), { code: 'ECONNABORTED' }));
  };

  private readonly receive = (chunks: Uint8Array[] | string): void => {
    if (typeof chunks !== 'string' && !this.writableEnded) for (const chunk of chunks) this.push(chunk);
  };
}
