// A backup is gzipped JSON Lines: a heading, each table with its rows, and an ending.
import { StartupError } from '@wakil/settings';
import { createInterface } from 'node:readline';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';

export const FORMAT = 'wakil backup 1';

export interface Heading {
  format: typeof FORMAT;
  time: string;
  /** By schema, in the order in which they ran. */
  migrations: Record<string, string[]>;
  /** Of the master keys that its data is sealed with. */
  keyIds: string[];
}

export interface TableStart {
  table: string;
  columns: string[];
}

export interface Ending {
  sequences: { name: string; value: string }[];
  rows: number;
}

/** A string is some rows of the last table: a JSON list of lists, with each value in PostgreSQL's text form. */
export type Part = Heading | TableStart | string | Ending;

// Readers of lines take these two for line breaks.
export const lineOf = (value: unknown): string =>
  `${JSON.stringify(value).replace(/[\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`)}\n`;

/** Throws, at the latest after the last part, for a file that is not one whole backup. */
export async function* readBackup(file: Readable): AsyncGenerator<Part> {
  let last: Part | undefined;
  try {
    for await (const line of createInterface(pipeline(file, createGunzip(), () => undefined))) {
      const part = line.startsWith('[') ? line : (JSON.parse(line) as Part);
      if (!last && (part as { format?: string }).format !== FORMAT)
        throw new Error('it starts as something else');
      yield (last = part);
    }
    if (typeof last !== 'object' || !('rows' in last)) throw new Error('it has no ending');
  } catch (error) {
    throw new StartupError(`The file is not a whole Wakil backup: ${(error as Error).message}.`);
  }
}
