import { Injectable } from '@nestjs/common';
import { BackgroundJob, Pace } from '@wakil/background';
import { Database } from '@wakil/database';
import { deriveIndex, type KeywordIndex } from '../keywords/keyword-index';
import type { RecordKeys } from '../records/record-keys';
import { RecordTable } from '../records/record-table';
import { viewOf } from '../records/record-view';
import { type Pointer, POINTERS } from './pointers';
import { StoredIndex } from './stored-index';

const LOOK_EVERY_MS = 1000;

/** An index holds only what is shown, so a change of `show` needs another. */
type Indexed = Pick<Pointer, 'key' | 'copy' | 'visibility'>;

const nameOf = ({ key, copy, visibility }: Indexed) => `${key} ${copy} ${visibility}`;

interface LoadedIndex {
  source: number;
  visibility: string;
  index: Promise<KeywordIndex>;
  isSaved?: boolean;
}

/** This replica's indexes, derived from the database, one for each copy that is in use or about to be. */
@Injectable()
export class Indexes extends BackgroundJob {
  private readonly loaded = new Map<string, LoadedIndex>();

  constructor(
    private readonly db: Database,
    private readonly table: RecordTable,
  ) {
    super('Indexing');
  }

  has(pointer: Pointer): boolean {
    return this.loaded.has(nameOf(pointer));
  }

  of(pointer: Pointer): Promise<KeywordIndex> {
    return (
      this.loaded.get(nameOf(pointer))?.index ??
      this.derive(pointer, () => this.table.keysOf(pointer.key, pointer.copy), this.stopping)
    );
  }

  /** Indexes a copy before its source points to it, so that no search waits for the switch. */
  async prepare(copy: Indexed, keys: RecordKeys, signal: AbortSignal): Promise<void> {
    await this.derive(copy, () => Promise.resolve(keys), signal);
  }

  private derive(copy: Indexed, keys: () => Promise<RecordKeys>, signal: AbortSignal): Promise<KeywordIndex> {
    const [name, { key: source, visibility }] = [nameOf(copy), copy];
    const latest = [...this.loaded.values()].findLast(
      (loaded) => loaded.source === source && loaded.visibility === visibility,
    );
    const index = (async () => {
      const previous =
        (await latest?.index.catch(() => undefined)) ??
        (await new StoredIndex(this.db, copy, signal).load()).map((segment) => ({ segment }));
      const read = (wanted: RecordKeys) => this.table.contents(wanted);
      return deriveIndex(previous, await keys(), read, new Pace(signal), viewOf(visibility));
    })();
    this.loaded.set(name, { source, visibility, index });
    index.catch(() => this.loaded.delete(name));
    return index;
  }

  /** Builds ahead of the searches, after a start or another replica's sync, stores what is new and forgets what is out of use. */
  protected async step(): Promise<number> {
    const before = [...this.loaded];
    const pointers = await this.db.rows<Pointer>(POINTERS);
    const current = pointers.map((pointer) => this.of(pointer));
    const used = new Set(
      pointers.flatMap((one) => [nameOf(one), nameOf({ ...one, copy: one.staging ?? one.copy })]),
    );
    for (const [name] of before) if (!used.has(name)) this.loaded.delete(name);
    try {
      await Promise.all(current);
      for (const pointer of pointers) await this.save(pointer);
    } catch (error) {
      if (!this.stopping.aborted) throw error;
    }
    return LOOK_EVERY_MS;
  }

  private async save(pointer: Pointer): Promise<void> {
    const loaded = this.loaded.get(nameOf(pointer));
    if (!loaded || loaded.isSaved) return;
    await new StoredIndex(this.db, pointer, this.stopping).save(await loaded.index);
    loaded.isSaved = true;
  }
}
