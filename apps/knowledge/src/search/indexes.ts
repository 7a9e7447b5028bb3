import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Loop } from '@wakil/background';
import { Database } from '@wakil/database';
import { deriveIndex, type KeywordIndex } from '../keywords/keyword-index';
import { Pace } from '../pace';
import type { RecordKeys } from '../records/record-keys';
import { RecordTable } from '../records/record-table';
import { viewOf } from '../records/record-view';
import { type Pointer, POINTERS } from './pointers';

const LOOK_EVERY_MS = 1000;

/** An index holds only what is shown, so a change of `show` needs another. */
type Indexed = Pick<Pointer, 'key' | 'copy' | 'visibility'>;

const nameOf = ({ key, copy, visibility }: Indexed) => `${key} ${copy} ${visibility}`;

interface Held {
  source: number;
  visibility: string;
  index: Promise<KeywordIndex>;
}

/** This replica's indexes, derived from the database, one for each copy that is in use or about to be. */
@Injectable()
export class Indexes implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly held = new Map<string, Held>();
  private readonly loop = new Loop('Indexing', () => this.follow());
  private readonly stopping = new AbortController();

  constructor(
    private readonly db: Database,
    private readonly table: RecordTable,
  ) {}

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    return this.loop.stop();
  }

  has(pointer: Pointer): boolean {
    return this.held.has(nameOf(pointer));
  }

  of(pointer: Pointer): Promise<KeywordIndex> {
    return (
      this.held.get(nameOf(pointer))?.index ??
      this.derive(pointer, () => this.table.keysOf(pointer.key, pointer.copy), this.stopping.signal)
    );
  }

  /** Indexes a copy before its source points to it, so that no search waits for the switch. */
  async prepare(copy: Indexed, keys: RecordKeys, signal: AbortSignal): Promise<void> {
    await this.derive(copy, () => Promise.resolve(keys), signal);
  }

  private derive(copy: Indexed, keys: () => Promise<RecordKeys>, signal: AbortSignal): Promise<KeywordIndex> {
    const [name, { key: source, visibility }] = [nameOf(copy), copy];
    const latest = [...this.held.values()].findLast(
      (held) => held.source === source && held.visibility === visibility,
    );
    const index = (async () => {
      const previous = (await latest?.index.catch(() => undefined)) ?? [];
      const read = (wanted: RecordKeys) => this.table.contents(wanted);
      return deriveIndex(previous, await keys(), read, new Pace(signal), viewOf(visibility));
    })();
    this.held.set(name, { source, visibility, index });
    index.catch(() => this.held.delete(name));
    return index;
  }

  /** Builds ahead of the searches, after a start or another replica's sync, and forgets what is out of use. */
  private async follow(): Promise<number> {
    const before = [...this.held];
    const pointers = await this.db.rows<Pointer>(POINTERS);
    const current = pointers.map((pointer) => this.of(pointer));
    const used = new Set(
      pointers.flatMap((one) => [nameOf(one), nameOf({ ...one, copy: one.staging ?? one.copy })]),
    );
    for (const [name] of before) if (!used.has(name)) this.held.delete(name);
    await Promise.all(current).catch((error: unknown) => {
      if (!this.stopping.signal.aborted) throw error;
    });
    return LOOK_EVERY_MS;
  }
}
