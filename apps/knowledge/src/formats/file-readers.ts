import { because } from '@wakil/phrases';
import type { Limits } from '@wakil/settings';
import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { gatherParts, sendInParts } from './in-parts';
import type { Job, Reading } from './reading';

const MAX_PROCESSES = 2;
const IDLE_MS = 30_000;
/** After a larger file the process is ended, to give its memory back. */
const SMALL_BYTES = 2 * 1024 * 1024;

/**
 * Reads files in processes of their own. A thread would not do: its limit on memory leaves out buffers, such as an
 * unpacked ZIP. The processes get none of Wakil's settings, so a library that a file takes over finds no key.
 */
export class FileReaders {
  private readonly idle = new Map<ChildProcess, NodeJS.Timeout>();
  private readonly busy = new Set<ChildProcess>();
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly limits: Pick<Limits, 'readFileMs' | 'readFileBytes'>) {}

  async read(job: Job): Promise<Reading> {
    while (this.busy.size >= MAX_PROCESSES) await new Promise<void>((resume) => this.waiting.push(resume));
    const child = this.take();
    try {
      return await this.ask(child, job);
    } finally {
      this.busy.delete(child);
      if (job.body.length > SMALL_BYTES) child.kill('SIGKILL');
      if (child.connected && !child.killed)
        this.idle.set(
          child,
          setTimeout(() => this.end(child), IDLE_MS),
        );
      this.waiting.shift()?.();
    }
  }

  close(): void {
    for (const child of [...this.idle.keys(), ...this.busy]) this.end(child);
  }

  private take(): ChildProcess {
    const [child = this.start()] = this.idle.keys();
    clearTimeout(this.idle.get(child));
    this.idle.delete(child);
    this.busy.add(child);
    return child;
  }

  private start(): ChildProcess {
    const { readFileBytes } = this.limits;
    const main = createRequire(import.meta.url).resolve('#compiled/apps/knowledge/src/formats/reader-main');
    const child = fork(main, [String(readFileBytes)], {
      env: { TZ: 'UTC' },
      execArgv: [`--max-old-space-size=${Math.ceil(readFileBytes / 1024 / 1024)}`],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    return child.on('exit', () => this.end(child)).on('error', () => this.end(child));
  }

  private end(child: ChildProcess): void {
    clearTimeout(this.idle.get(child));
    this.idle.delete(child);
    child.kill('SIGKILL');
  }

  private ask(child: ChildProcess, { body, ...head }: Job): Promise<Reading> {
    const { readFileMs: ms, readFileBytes: bytes } = this.limits;
    return new Promise((resolve, reject) => {
      const settle = (reading: Reading | Error) => {
        clearTimeout(timer);
        child.off('message', onPart).off('error', settle).off('exit', onExit);
        if (reading instanceof Error) reject(reading);
        else resolve(reading);
      };
      const onPart = gatherParts<Reading>((reading, json) =>
        settle('refusal' in reading ? reading : { ...reading, json }),
      );
      const onExit = (code: number | null) =>
        settle(
          code === null
            ? { refusal: because('file.too_heavy', { megabytes: Math.round(bytes / 2 ** 20) }) }
            : new Error(`The process that reads files ended with code ${code}.`),
        );
      const timer = setTimeout(() => {
        this.end(child);
        settle({ refusal: because('file.too_slow', { ms }) });
      }, ms);
      child.on('message', onPart).on('error', settle).on('exit', onExit);
      // It fails only if the process has ended, and `onExit` tells why.
      sendInParts(child, head, body).catch(() => undefined);
    });
  }
}
