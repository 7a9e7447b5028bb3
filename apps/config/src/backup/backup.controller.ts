import { Controller, Res, StreamableFile } from '@nestjs/common';
import { actorOf, type Caller } from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import type { FastifyReply } from 'fastify';
import { Backups } from './backups';

@Controller()
export class BackupController {
  constructor(private readonly backups: Backups) {}

  @Route('POST', '/v1/backup', {
    allow: ['admin'],
    summary: 'Download a backup of the embedded database',
    streams: 'application/gzip',
  })
  async download(
    @CurrentCaller() caller: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const hangUp = new AbortController();
    reply.raw.once('close', () => hangUp.abort());
    const file = await this.backups.make(actorOf(caller), hangUp.signal);
    const { size } = await file.stat();
    return new StreamableFile(file.createReadStream(), { type: 'application/gzip', length: size });
  }
}
