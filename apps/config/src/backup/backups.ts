import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Problem } from '@wakil/contracts';
import { Database, type DatabaseFiles, openEmbedded, writeBackup } from '@wakil/database';
import { because } from '@wakil/phrases';
import { Settings } from '@wakil/settings';
import { createWriteStream } from 'node:fs';
import { type FileHandle, mkdir, open, rm, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { Changes } from '../changes/changes';

const MEGABYTE = 1_000_000;

/**
 * Only for the embedded database, which no other process can open while this one runs. It has one connection, so a
 * backup is read from a copy of its files, and visitors do not wait for it.
 */
@Injectable()
export class Backups implements OnModuleInit, OnModuleDestroy {
  private readonly scratch: string;
  private present?: { signal: AbortSignal; ended: Promise<unknown> };

  constructor(
    private readonly db: Database,
    private readonly changes: Changes,
    private readonly settings: Settings,
  ) {
    this.scratch = join(settings.dataDir, 'backup.part');
  }

  /** A backup that was cut short leaves a copy, which no erasure would reach. */
  async onModuleInit(): Promise<void> {
    if (this.db.files) await this.clear();
  }

  /** By now no request is open, so a backup that still runs has been called off. */
  async onModuleDestroy(): Promise<void> {
    await this.present?.ended;
  }

  /** Gives an open file that has no name any more. */
  async make(actor: string, signal: AbortSignal): Promise<FileHandle> {
    const { files } = this.db;
    if (!files) throw new Problem('conflict', because('backup.needs_command'));
    while (this.present?.signal.aborted) await this.present.ended;
    if (this.present) throw new Problem('conflict', because('backup.under_way'));
    const making = this.write(files, actor, signal)
      .catch((error: unknown) => {
        if (signal.aborted) throw new Problem('conflict', because('backup.called_off'));
        const isFull = (error as NodeJS.ErrnoException).code === 'ENOSPC';
        throw isFull ? new Problem('conflict', because('backup.disk_filled')) : error;
      })
      .finally(() => this.clear())
      .finally(() => (this.present = undefined));
    this.present = { signal, ended: making.catch(() => undefined) };
    return making;
  }

  private async write(files: DatabaseFiles, actor: string, signal: AbortSignal): Promise<FileHandle> {
    await this.requireRoom(files);
    await this.changes.make(({ record }) => {
      record('saved', { kind: 'backup', id: 'database', actor });
      return Promise.resolve();
    });
    const [folder, file] = [join(this.scratch, 'database'), join(this.scratch, 'backup.gz')];
    await mkdir(this.scratch, { mode: 0o700 });
    await files.copyTo(folder, signal);
    const copy = await openEmbedded(folder).catch((error: unknown) => {
      throw new Error(
        `The copy for a backup does not open, which does no harm to the database itself. ${String(error)}`,
      );
    });
    const target = () => createWriteStream(file, { mode: 0o600, signal });
    await writeBackup(copy.pool, target).finally(() => copy.close());
    signal.throwIfAborted();
    return open(file);
  }

  /** For the copy and the file. A full disk would stop the database itself. */
  private async requireRoom(files: DatabaseFiles): Promise<void> {
    const needed = Math.ceil((2 * (await files.bytes())) / MEGABYTE);
    const { bavail, bsize } = await statfs(this.settings.dataDir);
    const free = Math.floor((bavail * bsize) / MEGABYTE);
    if (free < needed) throw new Problem('conflict', because('backup.no_room', { needed, free }));
  }

  private clear(): Promise<void> {
    return rm(this.scratch, { recursive: true, force: true });
  }
}
