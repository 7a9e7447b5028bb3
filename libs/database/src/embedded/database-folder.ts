import fs from 'node:fs';
import { dirname, join } from 'node:path';

/** Without the first of these PGlite makes a new database over the old one, and without the rest it gives no reason. */
const NEEDED = [
  'PG_VERSION',
  'global/pg_control',
  'global/pg_filenode.map',
  'base',
  'pg_wal',
  'pg_xact',
  'postgresql.conf',
];

// A new volume has this one entry.
const entriesOf = (folder: string) =>
  fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => name !== 'lost+found') : [];

const unfinishedMark = (folder: string) => `${folder}.unfinished`;

function syncToDisk(path: string, flags: 'r' | 'r+'): void {
  const file = fs.openSync(path, flags);
  fs.fsyncSync(file);
  fs.closeSync(file);
}

// Windows cannot open a folder.
const syncNames = (folder: string) => process.platform === 'win32' || syncToDisk(folder, 'r');

export const damageAt = (path: string, state: string): Error =>
  new Error(
    `${path} is ${state}, so the folder is damaged. Put it back from a copy, or move the folder away and run \`wakil restore\`.`,
  );

/** Whether the making of a database was begun in the folder, and cut short. It then holds no data. */
export const isUnfinished = (folder: string): boolean => fs.existsSync(unfinishedMark(folder));

export const holdsDatabase = (folder: string): boolean =>
  !isUnfinished(folder) && entriesOf(folder).length > 0;

/** Throws for a database that lacks one of its main files. */
export function requireMainFiles(folder: string): void {
  for (const path of NEEDED.map((name) => join(folder, name))) {
    const found = fs.statSync(path, { throwIfNoEntry: false });
    if (!found) throw damageAt(path, 'missing');
    if (found.isDirectory() ? !entriesOf(path).length : !found.size) throw damageAt(path, 'empty');
  }
}

/** Clears what an earlier try left, and marks the folder until `finishMaking`. */
export function beginMaking(folder: string): void {
  fs.writeFileSync(unfinishedMark(folder), '');
  syncNames(dirname(folder));
  for (const name of entriesOf(folder)) fs.rmSync(join(folder, name), { recursive: true });
}

export function finishMaking(folder: string): void {
  for (const entry of fs.readdirSync(folder, { recursive: true, withFileTypes: true }))
    if (entry.isFile()) syncToDisk(join(entry.parentPath, entry.name), 'r+');
  fs.rmSync(unfinishedMark(folder));
  // A mark that came back after a power cut would have the data cleared.
  syncNames(dirname(folder));
}
