import type { Reason } from '@wakil/phrases';
import { FaultReason } from '../problems/problem';
import { AnyObject, Choice, Instant, Nested, Text, Whole } from '../shapes/fields';
import { ID, UUID } from '../shapes/formats';
import { Page, PageQuery } from '../shapes/paging';

/** An event as the log keeps it: a CloudEvent, without its personal part. */
export class Entry {
  @Whole({ description: 'Its place in the chain, counted from 1 with no gaps' }) sequence!: number;
  @Text() specversion!: string;
  @Text() id!: string;
  @Text() source!: string;
  @Text() type!: string;
  @Text() subject!: string;
  @Instant() time!: Date;
  @AnyObject() data!: object;
}

export class ListedEntry extends Entry {
  @Text({
    optional: true,
    description:
      "What an operator wrote, a rating's remark, or why a model failed or an id was refused. Erasure removes it",
  })
  detail?: string;
  @Nested(() => FaultReason, { optional: true, description: 'Where Wakil worded the detail' })
  reason?: Reason;
}

export class EventFilter {
  @Text({ optional: true, max: 100, description: 'Such as wakil.run.error, or wakil.config.* for a stream' })
  type?: string;
  @Text({ optional: true, max: 200 }) subject?: string;
  @Text({ optional: true, format: ID }) agentId?: string;
  @Text({ optional: true, format: UUID }) sessionId?: string;
  @Text({ optional: true, max: 200, description: 'Who did it, such as key:<id>' }) actor?: string;
}

export class EntryFilter extends EventFilter {
  @Instant({ optional: true, description: 'At or after' }) from?: string;
  @Instant({ optional: true, description: 'Before' }) to?: string;
}

export class EntryQuery extends EntryFilter implements PageQuery {
  @Whole({ optional: true, min: 1, max: 1000, description: '50 unless given' }) limit?: number;
  @Text({ optional: true, format: UUID, description: 'The `next` of the page before' }) cursor?: string;
}

export class EntryPage extends Page {
  @Nested(() => ListedEntry, { list: true }) items!: ListedEntry[];
}

export class ExportQuery extends EntryFilter {
  @Choice(['jsonl', 'csv'], { optional: true, description: 'jsonl unless given' }) format?: 'jsonl' | 'csv';
}

export class EventQuery extends EventFilter {
  @Whole({ optional: true, min: 0, description: 'The last `next`. Left out, the oldest event comes first' })
  cursor?: number;
  @Whole({ optional: true, min: 1, max: 1000, description: '100 unless given' }) limit?: number;
}

export class EventPage {
  @Nested(() => Entry, { list: true }) items!: Entry[];
  @Whole({ description: 'The cursor to ask with next, also when there was nothing new' }) next!: number;
}
