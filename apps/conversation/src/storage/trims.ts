import { idAt } from '@wakil/contracts';
import { daysAgo, type Trim } from '@wakil/service';
import type { Settings } from '@wakil/settings';

const PREVIEW_DAYS = 7;

// An id tells when its conversation began. Testing it lets the database use the primary key's index.
const untouchedSince = (cutoff: Date, which = 'true'): Trim => ({
  table: 'conversations',
  where: `${which} AND id < $1 AND updated_at < $2`,
  values: [idAt(cutoff.getTime()), cutoff],
});

/** A visitor's transcript is a record, and is kept as long as the log. */
export const trims = ({ retentionDays }: Settings): Trim[] => [
  untouchedSince(daysAgo(PREVIEW_DAYS), 'session_id IS NULL'),
  ...(retentionDays ? [untouchedSince(daysAgo(retentionDays))] : []),
];
