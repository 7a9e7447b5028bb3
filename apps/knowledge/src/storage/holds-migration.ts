import { migration } from '@wakil/database';

export const holdsAndResync = migration(
  'HoldsAndResync',
  '2027-01-02T09:30:00Z',
  // 0.1.0 flattened whole objects into a record's text, hidden members too. Only a sync can take those out.
  // Such a text was not named by the builder, and has a paragraph for each member.
  String.raw`UPDATE knowledge.sources SET next_sync_at = now()
   WHERE id IS NOT NULL AND NOT running AND definition !~ '"records":\{[^}]*"text":'
     AND EXISTS (SELECT FROM knowledge.records WHERE source = sources.key AND strpos(content, '\n\n') > 0);
   CREATE TABLE knowledge.holds (id uuid PRIMARY KEY, sources text[] NOT NULL, until timestamptz NOT NULL)`,
);
