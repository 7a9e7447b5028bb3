// Making an embedded database takes four times as long as opening one, so tests copy one that is made once.
import { hash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DatabaseServer } from '../database-server';
import { openEmbedded } from '../embedded/open-embedded';

const ORIGINALS = '.cache/empty-databases';
/** What decides how a new database is made. */
const MAKERS = [
  'node_modules/@electric-sql/pglite/package.json',
  'libs/database/src/embedded/durable-pglite.ts',
];

async function make(original: string): Promise<void> {
  mkdirSync(ORIGINALS, { recursive: true });
  const draft = mkdtempSync(join(ORIGINALS, 'draft-'));
  await (await openEmbedded(draft)).close();
  try {
    renameSync(draft, original);
  } catch (error) {
    // Another of Jest's workers may have been first.
    if (!existsSync(original)) throw error;
    rmSync(draft, { recursive: true });
  }
}

/** Puts a database with no schemas in `folder`. */
export async function copyEmptyDatabase(folder: string): Promise<void> {
  const original = join(ORIGINALS, hash('sha1', MAKERS.map((file) => readFileSync(file, 'utf8')).join()));
  if (!existsSync(original)) await make(original);
  cpSync(original, folder, { recursive: true });
}

/** An embedded database with no schemas, which is deleted when it is closed. */
export async function openEmptyDatabase(): Promise<DatabaseServer> {
  const folder = mkdtempSync(join(tmpdir(), 'wakil-'));
  await copyEmptyDatabase(folder);
  const server = await openEmbedded(folder);
  return { ...server, close: () => server.close().then(() => rmSync(folder, { recursive: true })) };
}
