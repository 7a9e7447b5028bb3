import type { Pool } from 'pg';

export interface DatabaseFiles {
  bytes(): Promise<number>;
  /** Makes a new folder that opens as the database was at one moment. Statements go on meanwhile. One copy at a time. */
  copyTo(folder: string): Promise<void>;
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
