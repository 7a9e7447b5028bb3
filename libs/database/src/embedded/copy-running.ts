// PostgreSQL's way to copy a database that is in use: its files as they come, and then the log of what changed meanwhile.
import { constants, type Dirent } from 'node:fs';
import { copyFile, mkdir, readdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Pool } from 'pg';

const LOG = 'pg_wal';

/** A table's file may be dropped at any moment, which the log then tells. */
function unlessGone(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
}

const entriesOf = async (folder: string): Promise<Dirent[]> =>
  (await readdir(folder, { withFileTypes: true }).catch(unlessGone)) ?? [];

async function copyFolder(
  from: string,
  to: string,
  signal: AbortSignal,
  except: string[] = [],
): Promise<void> {
  await mkdir(to, { mode: 0o700 });
  for (const entry of await entriesOf(from)) {
    signal.throwIfAborted();
    if (except.includes(entry.name)) continue;
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) await copyFolder(source, target, signal);
    else await copyFile(source, target, constants.COPYFILE_FICLONE).catch(unlessGone);
  }
}

export async function bytesIn(folder: string): Promise<number> {
  let bytes = 0;
  for (const entry of await entriesOf(folder)) {
    const path = join(folder, entry.name);
    bytes += entry.isDirectory() ? await bytesIn(path) : ((await stat(path).catch(unlessGone))?.size ?? 0);
  }
  return bytes;
}

/** No checkpoint may be made meanwhile, since it drops the log that the copy needs. */
export async function copyRunning(
  pool: Pool,
  folder: string,
  to: string,
  signal: AbortSignal,
): Promise<void> {
  await pool.query(`SELECT pg_backup_start('copy', fast => true)`);
  let label: string | undefined;
  try {
    // A new volume has `lost+found`, which only root may read.
    await copyFolder(folder, to, signal, [LOG, 'lost+found']);
  } finally {
    const { rows } = await pool.query<{ labelfile: string }>('SELECT labelfile FROM pg_backup_stop(false)');
    label = rows[0]?.labelfile;
  }
  await copyFolder(join(folder, LOG), join(to, LOG), signal);
  await writeFile(join(to, 'backup_label'), label ?? '');
}
