import { Controller, Param, Req, StreamableFile } from '@nestjs/common';
import { type Caller, NamedPath, Problem, teamsOf, UploadedFile } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { because } from '@wakil/phrases';
import { CurrentCaller, Route } from '@wakil/service';
import type { FastifyRequest } from 'fastify';
import { requireReach, savedSource } from '../storage/saved-source';
import { Uploads } from './uploads';

@Controller()
export class UploadsController {
  constructor(
    private readonly uploads: Uploads,
    private readonly db: Database,
  ) {}

  @Route('POST', '/v1/knowledge/files', {
    allow: ['builder'],
    forTeams: true,
    summary: 'Upload a file, for a source to name by its hash',
    reply: UploadedFile,
    takesFile: true,
    bodyLimit: 'uploadBytes',
  })
  upload(@Req() { body }: FastifyRequest, @CurrentCaller() caller: Caller): Promise<UploadedFile> {
    return this.uploads.store(body as Buffer | undefined, teamsOf(caller));
  }

  @Route('GET', '/v1/knowledge/:id/file', {
    allow: ['builder'],
    forTeams: true,
    summary: "Download a source's uploaded file",
    streams: 'application/octet-stream',
  })
  async download(@Param() { id }: NamedPath, @CurrentCaller() caller: Caller): Promise<StreamableFile> {
    await requireReach(this.db.manager, id, caller);
    const { file } = await savedSource(this.db.manager, id);
    if (!file) throw new Problem('not_found', because('file.none'));
    return new StreamableFile(await this.uploads.read(file.sha256), { disposition: 'attachment' });
  }
}
