import type { Bench } from '../measuring/bench';
import type { Installation } from './installation';
import type { Table } from './table';

export interface Setting {
  bench: Bench;
  table: Table;
  /** Missing where the part runs on PGlite. */
  databaseUrl?: string;
  /** A new Wakil, which is stopped when the part ends. */
  install: (env?: Record<string, string>) => Promise<Installation>;
}

export interface Part {
  title: string;
  sizes: [number, number];
  /** Unless a database is named. The other parts run on PGlite. */
  onPostgres?: boolean;
  measure: (setting: Setting, sizes: number[]) => Promise<void>;
}
