import { Badge, Loader } from '@mantine/core';
import type { Schemas } from '@wakil/client';
import { phrases } from '../language/language';

/** A source that has no sync is live. */
export function SyncBadge({ sync }: { sync?: Schemas['Sync'] }) {
  if (!sync) return <Badge color="gray">{phrases.syncs.liveSource}</Badge>;
  if (sync.status === 'running')
    return <Badge leftSection={<Loader size={10} />}>{phrases.syncs.syncing}</Badge>;
  if (sync.status === 'completed') return <Badge color="teal">{phrases.syncs.synced}</Badge>;
  return sync.error?.code === 'sync_held' ? (
    <Badge color="yellow">{phrases.syncs.held}</Badge>
  ) : (
    <Badge color="red">{phrases.syncs.failed}</Badge>
  );
}
