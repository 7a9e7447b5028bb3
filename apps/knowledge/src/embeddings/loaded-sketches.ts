import { Injectable } from '@nestjs/common';
import { BackgroundJob } from '@wakil/background';
import { Database } from '@wakil/database';
import { ProgressRow } from './model.entity';
import { Models } from './models';
import type { SketchTable, StoredSketch } from './sketch-table';
import type { VectorTable } from './vector-table';

const LOOK_EVERY_MS = 2000;

/** This replica's copy of each source's sketches. */
@Injectable()
export class LoadedSketches extends BackgroundJob {
  private readonly loaded = new Map<number, Promise<StoredSketch[]>>();
  /** For each source, how far it had been pruned when it was last read whole. */
  private readonly prunedTo = new Map<number, number>();

  constructor(
    private readonly db: Database,
    private readonly models: Models,
  ) {
    super('Loading vectors');
  }

  override onApplicationBootstrap(): void {
    if (this.models.table) super.onApplicationBootstrap();
  }

  /** With all that any replica has stored by now. Some may be of records that have left the source. */
  async of(table: SketchTable, source: number): Promise<StoredSketch[]> {
    const sketches = await (this.loaded.get(source) ?? this.load(table, source));
    const added = await table.after(source, sketches.at(-1)?.last ?? 0);
    // Another search may have added them meanwhile.
    for (const sketch of added) if (sketch.last > (sketches.at(-1)?.last ?? 0)) sketches.push(sketch);
    return sketches;
  }

  private load(table: SketchTable, source: number): Promise<StoredSketch[]> {
    const sketches = table.after(source, 0);
    this.loaded.set(source, sketches);
    sketches.catch(() => this.loaded.delete(source));
    return sketches;
  }

  /** Loads ahead of the searches, reads a pruned source anew, and forgets a deleted one. */
  protected async step(): Promise<number> {
    const { model, sketches: table } = this.models.table as VectorTable;
    const rows = await this.db.manager.findBy(ProgressRow, { model });
    const current = new Set(rows.map(({ source }) => source));
    for (const held of [this.loaded, this.prunedTo])
      for (const source of held.keys()) if (!current.has(source)) held.delete(source);
    for (const { source, prunedTo } of rows) {
      if (this.stopping.aborted) break;
      if (!this.loaded.has(source)) await this.load(table, source);
      else if (prunedTo > (this.prunedTo.get(source) ?? prunedTo))
        this.loaded.set(source, Promise.resolve(await table.after(source, 0)));
      this.prunedTo.set(source, prunedTo);
    }
    return LOOK_EVERY_MS;
  }
}
