import type { ErrorCode } from '@wakil/contracts';
import { type Reason, wordReason } from '@wakil/phrases';

/** An expected end of a sync, on its way to becoming the sync's error. */
export class SyncFailure extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly reason: Reason,
  ) {
    super(wordReason(reason));
  }
}
