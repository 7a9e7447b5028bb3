import type { Pool } from 'pg';

export interface DatabaseFiles {
  bytes(): Promise<number>;
  /** Makes a new folder that opens as the database was at one moment. Statements go on meanwhile. Make one at a time, and let it end before `close`. */
  copyTo(folder: string, signal: AbortSignal): Promise<void>;
}

/** The process's one way into PostgreSQL or PGlite. Each service opens its own schema on it. */
export interface DatabaseServer {
  pool: Pool;
  /** Aborted when the embedded database has stopped for good. Its reason is a message for the operator. */
  stopped?: AbortSignal;
  /** Whether its tables are vacuumed every few seconds, as the embedded database's are. */
  vacuumsOften?: boolean;
  /** Only the embedded database has them. */
  files?: DatabaseFiles;
  close(): Promise<void>;
}
