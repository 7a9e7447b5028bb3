// What passes between the service and the process that reads files.
import type { Converted } from '@wakil/http-call';
import type { Reason } from '@wakil/phrases';

export type Kind = 'binary' | 'json' | 'lines' | 'xml' | 'feed' | 'csv' | 'markdown' | 'html' | 'text';

export interface FileInfo {
  /** The file's name, or the last part of its address. */
  name: string;
  /** Where a visitor can read it. */
  link?: string;
  language?: string;
  /** Where the builder has said that the records are. */
  path?: string;
  /** Whether it was found by crawling, so that it may ask to be left out. */
  isCrawled?: boolean;
}

export interface Job extends FileInfo {
  kind: Kind;
  body: Buffer;
  contentType: string;
  maxNesting: number;
}

/** What a reader gives. A document is `text`, and its value is its sections. */
export interface Contents {
  format: Converted['format'];
  value: unknown;
  skipped?: Reason[];
}

export type Reading = (Converted & Pick<Contents, 'skipped'>) | { refusal: Reason };

/** A file that cannot be read, for a reason that its owner can act on. */
export class Unreadable extends Error {
  constructor(readonly reason: Reason) {
    super(reason.code);
  }
}
