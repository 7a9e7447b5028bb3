import { Injectable } from '@nestjs/common';
import { BackgroundJob } from '@wakil/background';
import { Problem, type UploadedFile } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { because } from '@wakil/phrases';
import { webcrypto } from 'node:crypto';
import { UploadRow } from './upload.entity';

const PART_BYTES = 256 * 1024;
const SWEEP_EVERY_MS = 10 * 60_000;

// A day is for the builder who has uploaded a file, and not yet saved its source.
const SWEEP = `
  DELETE FROM knowledge.uploads WHERE uploaded_at < now() - interval '1 day' AND NOT EXISTS (
    SELECT FROM knowledge.sources WHERE id IS NOT NULL AND strpos(definition, sha256) > 0)`;

const ADD_TEAMS = `
  UPDATE knowledge.uploads SET teams = ARRAY(SELECT DISTINCT unnest(teams || $2::text[])) WHERE sha256 = $1 AND part = 0`;

const OF_TEAMS = `
  SELECT FROM knowledge.uploads WHERE sha256 = $1 AND teams && $2::text[]
  UNION ALL SELECT FROM knowledge.sources
  WHERE id IS NOT NULL AND CASE WHEN team = ANY($2) THEN definition::json->'file'->>'sha256' = $1 END`;

/** Uploaded files, known by their hashes. In the background, it deletes those that no source names. */
@Injectable()
export class Uploads extends BackgroundJob {
  constructor(private readonly db: Database) {
    super('Sweeping uploads');
  }

  async store(body: Buffer = Buffer.alloc(0), teams?: string[]): Promise<UploadedFile> {
    if (!body.length) throw new Problem('invalid_request', because('file.empty'));
    const sha256 = Buffer.from(await webcrypto.subtle.digest('SHA-256', body)).toString('hex');
    const [parts, uploadedAt] = [Math.ceil(body.length / PART_BYTES), new Date()];
    for (let part = 0; part < parts; part++) {
      const bytes = body.subarray(part * PART_BYTES, (part + 1) * PART_BYTES);
      await this.db.manager.upsert(UploadRow, { sha256, part, parts, bytes, uploadedAt }, ['sha256', 'part']);
    }
    if (teams) await this.db.rows(ADD_TEAMS, [sha256, teams]);
    return { sha256, bytes: body.length };
  }

  /** Knowing a file's hash is not enough for a member. Their teams must have uploaded it, or have a source with it. */
  async isFor(teams: string[] | undefined, sha256 = ''): Promise<boolean> {
    if (!(await this.partsOf(sha256))) return false;
    return !teams || (await this.db.rows(OF_TEAMS, [sha256, teams])).length > 0;
  }

  /** How many parts the file has. Undefined unless all of them are stored. */
  async partsOf(sha256 = ''): Promise<number | undefined> {
    const rows = await this.db.manager.find(UploadRow, {
      select: { part: true, sha256: true, parts: true },
      where: { sha256 },
    });
    return rows.length === rows[0]?.parts ? rows.length : undefined;
  }

  async read(sha256 = ''): Promise<Buffer> {
    const parts = await this.partsOf(sha256);
    if (!parts) throw new Problem('not_found', because('file.not_uploaded'));
    const chunks: Buffer[] = [];
    for (let part = 0; part < parts; part++)
      chunks.push((await this.db.manager.findOneByOrFail(UploadRow, { sha256, part })).bytes);
    return Buffer.concat(chunks);
  }

  protected async step(): Promise<number> {
    await this.db.rows(SWEEP);
    return SWEEP_EVERY_MS;
  }
}
