import type { GaugeDefinition } from '@wakil/service';

/** SQL: how each webhook is doing. The backlog in the log is told by its age, which costs the same however long it is. */
export const STANDING = `
  SELECT id, name, status, failures, pending, failed, least(oldest, unread) AS "backlogSince" FROM audit.webhooks hook,
    LATERAL (SELECT count(*)::int AS pending, min(time) AS oldest FROM audit.deliveries WHERE webhook_id = hook.id AND status = 'pending') waiting,
    LATERAL (SELECT
      (SELECT count(*)::int FROM audit.deliveries WHERE webhook_id = hook.id AND status = 'failed') AS failed,
      (SELECT time FROM audit.entries WHERE sequence > hook.cursor ORDER BY sequence LIMIT 1) AS unread) rest`;

export interface Standing {
  id: string;
  pending: number;
  failed: number;
  backlogSince: Date | null;
}

const gauge = (name: string, help: string, value: string): GaugeDefinition => ({
  name: `wakil_webhook_${name}`,
  help,
  labels: ['webhook'],
  sql: `SELECT name AS webhook, (${value})::float8 AS value FROM (${STANDING}) standing`,
});

export const webhookGauges = [
  gauge(
    'backlog_seconds',
    'How long the oldest event has waited for a webhook',
    'coalesce(extract(epoch FROM now() - "backlogSince"), 0)',
  ),
  gauge('failures_in_a_row', 'Attempts that have failed since the last one that succeeded', 'failures'),
  gauge('failed_deliveries', 'Deliveries in the history that were given up', 'failed'),
  gauge('disabled', '1 if Wakil has disabled the webhook', `(status = 'disabled')::int`),
];
