import { idAt } from '@wakil/contracts';
import { daysAgo, type Trim } from '@wakil/service';
import type { Settings } from '@wakil/settings';

const PREVIEW_DAYS = 7;
/** WhatsApp sends an event or a report again for up to seven days. */
const REDELIVERY_DAYS = 8;

// An id tells when its conversation began. Testing it lets the database use the primary key's index.
const untouchedSince = (cutoff: Date, which = 'true'): Trim => ({
  table: 'conversations',
  where: `${which} AND id < $1 AND updated_at < $2`,
  values: [idAt(cutoff.getTime()), cutoff],
});

/** A chat, and with it the platform's user id, stays for as long as one of its conversations does. */
const chatTrims = (cutoff: Date): Trim[] => [
  { table: 'arrivals', where: 'id < $1 AND content IS NULL', values: [idAt(cutoff.getTime())] },
  { table: 'deliveries', where: `id < $1 AND status = 'sent'`, values: [idAt(cutoff.getTime())] },
  {
    table: 'chats',
    where: `updated_at < $1 AND due_at IS NULL
      AND NOT EXISTS (SELECT FROM conversation.conversations WHERE chat_id = chats.id)`,
    values: [cutoff],
  },
];

/** A visitor's transcript is a record, and is kept as long as the log. */
export const trims = ({ retentionDays }: Settings): Trim[] => [
  untouchedSince(daysAgo(PREVIEW_DAYS), 'session_id IS NULL'),
  ...chatTrims(daysAgo(REDELIVERY_DAYS)),
  ...(retentionDays ? [untouchedSince(daysAgo(retentionDays))] : []),
];
