export type BlankKind = 'empty' | 'a 204' | 'a 404' | 'a repeat';

export type DoubtKind =
  'partial' | 'total' | 'gap' | 'short' | 'more' | 'ignored' | 'fewer' | 'notice' | 'rewritten' | 'show';

/** What a sync leaves for the next to compare with. One of 0.1.0 left only `pages`. */
export interface Baseline {
  pages: number;
  pageSize?: number;
  /** Whether the API's total was its number of records. */
  metTotal?: boolean;
  ending?: BlankKind;
  shortPages?: number;
  /** Of titles and texts. */
  chars?: number;
  /** The doubts that the builder overruled. */
  accepted?: DoubtKind[];
}
