import { Controller, StreamableFile } from '@nestjs/common';
import { actorOf, type Caller } from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import { Backups } from './backups';

@Controller()
export class BackupController {
  constructor(private readonly backups: Backups) {}

  @Route('POST', '/v1/backup', {
    allow: ['admin'],
    summary: 'Download a backup of the embedded database',
    streams: 'application/gzip',
  })
  async download(@CurrentCaller() caller: Caller): Promise<StreamableFile> {
    const file = await this.backups.make(actorOf(caller));
    const { size } = await file.stat();
    return new StreamableFile(file.createReadStream(), { type: 'application/gzip', length: size });
  }
}
