import { Controller, StreamableFile } from '@nestjs/common';
import { actorOf, type Caller, Problem } from '@wakil/contracts';
import { Database, writeBackup } from '@wakil/database';
import { because } from '@wakil/phrases';
import { CurrentCaller, Route } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { createWriteStream } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Changes } from '../changes/changes';

/** Only for the embedded database, which no other process can open while this one runs. */
@Controller()
export class BackupController {
  private isBusy = false;

  constructor(
    private readonly db: Database,
    private readonly changes: Changes,
    private readonly settings: Settings,
  ) {}

  @Route('POST', '/v1/backup', {
    allow: ['admin'],
    summary: 'Download a backup of the embedded database',
    streams: 'application/gzip',
  })
  async download(@CurrentCaller() caller: Caller): Promise<StreamableFile> {
    if (this.settings.databaseUrl) throw new Problem('conflict', because('backup.needs_command'));
    if (this.isBusy) throw new Problem('conflict', because('backup.under_way'));
    this.isBusy = true;
    // To a file first: the one connection must not wait for a slow download.
    const file = join(this.settings.dataDir, 'backup.part');
    try {
      await this.changes.make(({ record }) => {
        record('saved', { kind: 'backup', id: 'database', actor: actorOf(caller) });
        return Promise.resolve();
      });
      await writeBackup(this.db.pool, () => createWriteStream(file, { mode: 0o600 }));
      const handle = await open(file);
      return new StreamableFile(handle.createReadStream(), {
        type: 'application/gzip',
        length: (await handle.stat()).size,
      });
    } finally {
      await rm(file, { force: true });
      this.isBusy = false;
    }
  }
}
