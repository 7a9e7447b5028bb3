import { Decimal, Flag, Nested, Text, Whole } from '../shapes/fields';
import { ID } from '../shapes/formats';
import { type FilledFilter, Filter } from './filter';
import { RecordContent } from './records';

export class SearchRequest {
  @Text({ format: ID, list: { min: 1, max: 100 } }) sources!: string[];
  @Text({ min: 1, max: 8000, description: 'Plain text: no character is an operator' }) query!: string;
  @Whole({ optional: true, min: 1, max: 100, description: '5 unless given' }) topK?: number;
  @Decimal({ optional: true, min: 0, max: 1 }) minScore?: number;
  @Nested(() => Filter, { optional: true, list: { max: 20 }, description: 'All must hold' })
  filters?: Filter[];
}

/** A search as the knowledge service makes it. `agentFilters` are a builder's, and hold whatever the caller's `filters` say. */
export type FilledSearch = Omit<SearchRequest, 'filters'> &
  Partial<Record<'filters' | 'agentFilters', FilledFilter[]>>;

/** A record that matches. Of a long record, `text` is the passage that matches best. */
export class Hit extends RecordContent {
  @Text() sourceId!: string;
  @Text() recordId!: string;
  @Decimal({ min: 0, max: 1, description: 'How much of the query the record matches' }) score!: number;
  @Flag({ optional: true, description: 'It may not be what was asked for, so do not state it as the answer' })
  isDoubtful?: boolean;
}

export class SearchResult {
  @Nested(() => Hit, { list: true }) hits!: Hit[];
}
