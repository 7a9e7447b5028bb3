import { Controller, Param, Req, StreamableFile } from '@nestjs/common';
import { NamedPath, Problem, UploadedFile } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { because } from '@wakil/phrases';
import { Route } from '@wakil/service';
import type { FastifyRequest } from 'fastify';
import { savedSource } from '../storage/saved-source';
import { Uploads } from './uploads';

@Controller()
export class UploadsController {
  constructor(
    private readonly uploads: Uploads,
    private readonly db: Database,
  ) {}

  @Route('POST', '/v1/knowledge/files', {
    allow: ['builder'],
    summary: 'Upload a file, for a source to name by its hash',
    reply: UploadedFile,
    takesFile: true,
    bodyLimit: 'uploadBytes',
  })
  upload(@Req() { body }: FastifyRequest): Promise<UploadedFile> {
    return this.uploads.store(body as Buffer | undefined);
  }

  @Route('GET', '/v1/knowledge/:id/file', {
    allow: ['builder'],
    summary: "Download a source's uploaded file",
    streams: 'application/octet-stream',
  })
  async download(@Param() { id }: NamedPath): Promise<StreamableFile> {
    const { file } = await savedSource(this.db.manager, id);
    if (!file) throw new Problem('not_found', because('file.none'));
    return new StreamableFile(await this.uploads.read(file.sha256), { disposition: 'attachment' });
  }
}
