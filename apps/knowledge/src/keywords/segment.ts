import type { RecordKeys } from '../records/record-keys';
import type { Columns } from './columns';

/** Raise it with any change to what a segment holds for a record, so that stored segments are made again. */
export const SEGMENT_FORMAT = 1;

/** A posting's count for one appearance in the text. A title counts for more, and other fields for less. */
export const ONCE = 2;

/** An inverted index of some records, never changed once built. Passages and terms are numbered from 0. */
export interface Segment {
  keys: RecordKeys;
  /** For each passage, its record's place in `keys`. A record's passages are next to each other. */
  records: Uint32Array;
  lengths: Uint32Array;
  terms: Map<string, number>;
  /** For a stem, the other terms that have it. */
  forms: Map<string, number[]>;
  /** A term's postings are from `starts[term]` up to `starts[term + 1]`, in `passages` and `counts`. */
  starts: Uint32Array;
  passages: Uint32Array;
  counts: Uint8Array;
  columns: Columns;
}
