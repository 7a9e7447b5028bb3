import type { Pool } from 'pg';

/** The process's one way into PostgreSQL or PGlite. Each service opens its own schema on it. */
export interface DatabaseServer {
  pool: Pool;
  /** Aborted when the embedded database has stopped for good. Its reason is a message for the operator. */
  stopped?: AbortSignal;
  /** Whether its tables are vacuumed every few seconds, as the embedded database's are. */
  vacuumsOften?: boolean;
  close(): Promise<void>;
}
