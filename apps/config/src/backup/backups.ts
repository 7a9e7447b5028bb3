import { Injectable, type OnModuleInit } from '@nestjs/common';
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
export class Backups implements OnModuleInit {
  private readonly scratch: string;
  private isBusy = false;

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

  /** Gives an open file that has no name any more. */
  async make(actor: string): Promise<FileHandle> {
    const { files } = this.db;
    if (!files) throw new Problem('conflict', because('backup.needs_command'));
    if (this.isBusy) throw new Problem('conflict', because('backup.under_way'));
    this.isBusy = true;
    try {
      await this.requireRoom(files);
      await this.changes.make(({ record }) => {
        record('saved', { kind: 'backup', id: 'database', actor });
        return Promise.resolve();
      });
      return await this.write(files);
    } finally {
      await this.clear().finally(() => (this.isBusy = false));
    }
  }

  /** For the copy and the file. A full disk would stop the database itself. */
  private async requireRoom(files: DatabaseFiles): Promise<void> {
    const needed = Math.ceil((2 * (await files.bytes())) / MEGABYTE);
    const { bavail, bsize } = await statfs(this.settings.dataDir);
    const free = Math.floor((bavail * bsize) / MEGABYTE);
    if (free < needed) throw new Problem('conflict', because('backup.no_room', { needed, free }));
  }

  private async write(files: DatabaseFiles): Promise<FileHandle> {
    const [folder, file] = [join(this.scratch, 'database'), join(this.scratch, 'backup.gz')];
    await mkdir(this.scratch, { mode: 0o700 });
    await files.copyTo(folder);
    const copy = await openEmbedded(folder);
    await writeBackup(copy.pool, () => createWriteStream(file, { mode: 0o600 })).finally(() => copy.close());
    return open(file);
  }

  private clear(): Promise<void> {
    return rm(this.scratch, { recursive: true, force: true });
  }
}
