import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';

const TICK_MS = 1000;

const killProcess = () => process.kill(process.pid, 'SIGKILL');

/** Watches PGlite's thread, which neither starts again nor can be interrupted. */
export class DatabaseThread {
  private readonly stopping = new AbortController();
  /** Aborted, with a message for the operator, when the thread has died or hangs. */
  readonly stopped = this.stopping.signal;
  /** How long the present statement may go unanswered. 0 is without end. */
  patienceMs = 0;
  private silentMs?: number;
  private isClosing = false;
  // Counted in ticks and not by the clock, so that a machine that slept is no hang.
  private readonly watch = setInterval(() => this.tick(), TICK_MS).unref();

  constructor(
    readonly worker: Worker,
    private readonly folder: string,
  ) {
    worker.on('message', (message: unknown) => {
      this.silentMs = undefined;
      if (typeof message === 'string') this.stop(message);
    });
    worker.on('error', ({ message }) => this.stop(message));
    worker.on('exit', () => {
      clearInterval(this.watch);
      process.off('exit', killProcess);
      if (!this.isClosing) this.stop('its thread ended');
    });
  }

  send(request: Uint8Array<ArrayBuffer>): void {
    this.silentMs ??= 0;
    this.worker.postMessage(request, [request.buffer]);
  }

  async close(): Promise<void> {
    if (this.stopped.aborted) return;
    this.isClosing = true;
    this.worker.postMessage(null);
    await once(this.worker, 'exit');
  }

  private tick(): void {
    if (this.silentMs === undefined || !this.patienceMs) return;
    this.silentMs += TICK_MS;
    if (this.silentMs <= this.patienceMs) return;
    clearInterval(this.watch);
    // Node's exit waits for its threads, and one that is stuck in a call to the disk never ends.
    process.on('exit', killProcess);
    void this.worker.terminate();
    this.stop(`it has not answered for ${this.patienceMs / 1000} s`);
  }

  private stop(reason: string): void {
    this.stopping.abort(
      `The embedded database in WAKIL_DATA_DIR (${this.folder}) has stopped: ${reason}. ` +
        'Check that its disk has room and works, and start Wakil again.',
    );
  }
}
