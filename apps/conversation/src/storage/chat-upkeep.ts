import { because } from '@wakil/phrases';
import type { GaugeDefinition } from '@wakil/service';

/** What waited when the backup was made may have been heard or sent since. An earlier release's backup has no such tables. */
export const END_RESTORED_QUEUES = `
  DO $$ BEGIN
    IF to_regclass('conversation.chats') IS NOT NULL THEN
      UPDATE conversation.arrivals SET content = NULL WHERE content IS NOT NULL;
      UPDATE conversation.deliveries SET status = 'unknown', reason = '${JSON.stringify(because('channel.restored'))}'
      WHERE status IN ('queued', 'sending', 'unsure', 'held');
    END IF;
  END $$`;

/** A message is shown to staff once it has ended badly, is held, or has missed three times. */
export const IS_UNDELIVERED = `status <> 'sent' AND (status IN ('held', 'failed', 'unknown') OR tries >= 3 AND reason IS NOT NULL)`;

export const chatGauges: GaugeDefinition[] = [
  {
    name: 'wakil_channel_events_waiting',
    help: 'Events from LINE and WhatsApp that have not been heard yet',
    sql: 'SELECT count(*)::float8 AS value FROM conversation.arrivals WHERE content IS NOT NULL',
  },
  {
    name: 'wakil_channel_messages',
    help: 'Requests to LINE and WhatsApp that have not been delivered',
    labels: ['status'],
    sql: `SELECT status, count(*)::float8 AS value FROM conversation.deliveries WHERE status <> 'sent' GROUP BY status`,
  },
];
