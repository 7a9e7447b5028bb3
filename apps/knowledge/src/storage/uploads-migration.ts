import { migration } from '@wakil/database';

export const uploads = migration(
  'Uploads',
  '2027-01-03T02:00:00Z',
  // A CSV was taken for a text, and a sitemap for a list. The next sync finds out anew what they are.
  `CREATE TABLE knowledge.uploads (
     sha256 text, part integer, parts integer NOT NULL, bytes bytea NOT NULL, uploaded_at timestamptz NOT NULL,
     PRIMARY KEY (sha256, part)
   );
   UPDATE knowledge.sources SET layout = NULL WHERE layout ~ '"format":"text"|urlset|sitemapindex'`,
);
