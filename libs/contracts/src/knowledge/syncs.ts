import type { Reason } from '@wakil/phrases';
import { Failure, FaultReason } from '../problems/problem';
import { Choice, Flag, Instant, Nested, Text, Whole } from '../shapes/fields';

export const SYNC_STATES = ['running', 'completed', 'error'] as const;
export type SyncState = (typeof SYNC_STATES)[number];

export class SyncRequest {
  @Flag({ optional: true, description: 'Takes what the held sync read for the whole source' })
  accept?: boolean;
}

/** Pages of a site or a PDF that were left out. */
export class Skipped {
  @Whole() count!: number;
  @Text({ list: true, description: 'The first 20, each with its cause' }) notes!: string[];
  @Nested(() => FaultReason, { list: true, description: 'What each note says' }) reasons!: Reason[];
}

export class SyncCounts {
  @Whole({ description: 'Read so far' }) pages!: number;
  @Whole({ description: 'Read so far' }) records!: number;
  @Whole() added!: number;
  @Whole() changed!: number;
  @Whole({ description: 'Known once every page is read' }) removed!: number;
  @Nested(() => Skipped, { optional: true }) skipped?: Skipped;
}

export class Sync extends SyncCounts {
  @Text() id!: string;
  @Choice(SYNC_STATES) status!: SyncState;
  @Instant() startedAt!: Date;
  @Instant({ optional: true }) endedAt?: Date;
  @Nested(() => Failure, { optional: true }) error?: Failure;
}

export class SyncList {
  @Nested(() => Sync, { list: true }) items!: Sync[];
}
