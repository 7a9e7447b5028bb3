import { type Extension, PGlite } from '@electric-sql/pglite';
import { vector } from '@electric-sql/pglite-pgvector';
import fs from 'node:fs';
import { beginMaking, finishMaking, holdsDatabase, requireMainFiles } from './database-folder';
import { requireTableFiles } from './table-files';

/** Of the pinned version. Tests see the syncs happen, and a failed write end the database. */
interface Internals {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
  _PostgresMainLoopOnce: () => void;
}

/** The status of what PGlite throws to itself after an ordinary SQL error. */
const SQL_ERROR = 100;

/** PGlite that syncs each commit to disk and tells when it has died, neither of which it does by itself. */
export async function openDurablePglite(folder: string, onDeath: (reason: string) => never): Promise<PGlite> {
  const isNew = !holdsDatabase(folder);
  if (isNew) beginMaking(folder);
  else requireMainFiles(folder);

  // PostgreSQL gives the reason for its end only in its log.
  let lastWords: string | undefined;
  function printErr(line: string): void {
    const [, level, words] = /^\d{4}-.{0,60}? (FATAL|PANIC|DETAIL): +(.*?)\.?$/.exec(line) ?? [];
    if (level !== 'DETAIL') lastWords ??= words;
    else if (lastWords) lastWords += `. ${words ?? ''}`;
  }
  const log: Extension = {
    name: 'log',
    setup: (_, options: object) => Promise.resolve({ emscriptenOpts: { ...options, printErr } }),
  };
  const reasonFor = (error: unknown) => lastWords ?? String((error as Partial<Error>).message ?? error);

  const pglite = await PGlite.create(folder, {
    extensions: { vector, log },
    startParams: [
      ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
      '-c',
      'wal_sync_method=fsync',
    ],
  }).catch((error: unknown) => {
    throw new Error(reasonFor(error));
  });

  const internals = pglite.Module as unknown as Internals;
  // Folders have no `nfd`.
  internals.NODEFS.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fs.fsyncSync(nfd);
    return 0;
  };
  // PGlite swallows whatever this throws, even PostgreSQL's abort, and then spins for good on the next statement.
  const step = internals._PostgresMainLoopOnce;
  internals._PostgresMainLoopOnce = () => {
    try {
      step();
    } catch (error) {
      if ((error as { status?: number }).status === SQL_ERROR) throw error;
      onDeath(reasonFor(error));
    }
  };

  if (isNew) finishMaking(folder);
  else await requireTableFiles(pglite, folder);
  return pglite;
}
