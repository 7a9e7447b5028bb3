import type { GaugeDefinition } from '@wakil/service';

export const syncAge: GaugeDefinition = {
  name: 'wakil_sync_age_seconds',
  help: "Time since a source's last completed sync or, if its history has none, since the first that it has",
  labels: ['source'],
  sql: `SELECT sources.id AS source,
          extract(epoch FROM now() - coalesce(max(ended_at) FILTER (WHERE status = 'completed'), min(started_at)))::float8 AS value
        FROM knowledge.sources JOIN knowledge.syncs ON source = key WHERE sources.id IS NOT NULL GROUP BY sources.id`,
};
