import { unwrap } from '@wakil/client';
import {
  type DatabaseServer,
  lockFolder,
  openEmbedded,
  openPostgres,
  readBackup,
  writeBackup,
} from '@wakil/database';
import { readSettings, type Settings, StartupError } from '@wakil/settings';
import { createReadStream, createWriteStream, existsSync, rmSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { connect, namedUrl } from '../cli/api';
import { CommandError } from '../cli/exit';
import { count, type Options, print, progress, remark, whileWaiting } from '../cli/output';

function isFree(dataDir: string): boolean {
  try {
    lockFolder(dataDir);
    return true;
  } catch (error) {
    if (error instanceof StartupError) return false;
    throw error;
  }
}

/** Nothing, where only the server can reach its database. */
async function openDirectly({
  databaseUrl,
  dataDir,
}: Settings): Promise<{ from: string; server: DatabaseServer } | undefined> {
  if (databaseUrl) return { from: 'DATABASE_URL', server: await openPostgres(databaseUrl) };
  const folder = join(dataDir, 'database');
  return existsSync(folder) && isFree(dataDir)
    ? { from: dataDir, server: await openEmbedded(folder) }
    : undefined;
}

async function copyTo(target: () => Writable, options: Options): Promise<string> {
  const direct = namedUrl(options) ? undefined : await openDirectly(readSettings(process.env));
  if (direct) {
    const onProgress = (rows: number) => progress(`Backing up: ${count(rows, 'row')}`);
    await writeBackup(direct.server.pool, target, onProgress).finally(() => direct.server.close());
    return direct.from;
  }
  const download = async () => {
    const body = await unwrap(connect(options).POST('/v1/backup', { parseAs: 'stream' }));
    await pipeline(Readable.fromWeb(body as ReadableStream), target());
  };
  await whileWaiting('Backing up', download());
  return 'the running server';
}

export async function backup(file: string, options: Options & { force?: boolean }): Promise<void> {
  if (existsSync(file) && !options.force) throw new CommandError(`${file} exists. --force replaces it.`);
  const partial = `${file}.${process.pid}.part`;
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => {
      rmSync(partial, { force: true });
      process.kill(process.pid, signal);
    });
  try {
    const from = await copyTo(() => createWriteStream(partial, { mode: 0o600, flush: true }), options);
    // Read back to its end, so that only a whole backup gets the name.
    let rows = 0;
    for await (const part of readBackup(createReadStream(partial)))
      if (typeof part !== 'string' && 'rows' in part) ({ rows } = part);
    await rename(partial, file);
    print(options, { file, from, rows }, `Backed up ${count(rows, 'row')} from ${from} to ${file}.`);
    remark('The master key is not in it, and restoring needs that key.');
  } finally {
    await rm(partial, { force: true });
  }
}
