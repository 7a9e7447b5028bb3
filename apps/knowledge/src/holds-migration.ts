import { migration } from '@wakil/database';

export const holdsAndResync = migration(
  'HoldsAndResync',
  '2027-01-02T09:30:00Z',
  // 0.1.0 flattened whole objects into a record's text, hidden members too. Only a sync can take those out.
  `UPDATE knowledge.sources SET next_sync_at = now() WHERE id IS NOT NULL AND last_sync > 0 AND NOT running;
   CREATE TABLE knowledge.holds (id uuid PRIMARY KEY, sources text[] NOT NULL, until timestamptz NOT NULL)`,
);
