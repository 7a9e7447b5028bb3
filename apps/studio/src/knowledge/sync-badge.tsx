import { Badge, Loader } from '@mantine/core';
import type { Schemas } from '@wakil/client';
import { t } from '../language/language';

/** A source that has no sync is live. */
export function SyncBadge({ sync }: { sync?: Schemas['Sync'] }) {
  if (!sync) return <Badge color="gray">{t('Live source', 'Sumber langsung', 'ライブソース')}</Badge>;
  if (sync.status === 'running')
    return <Badge leftSection={<Loader size={10} />}>{t('Syncing', 'Menyinkronkan', '同期中')}</Badge>;
  if (sync.status === 'completed') return <Badge color="teal">{t('Synced', 'Tersinkron', '同期済み')}</Badge>;
  return sync.error?.code === 'sync_held' ? (
    <Badge color="yellow">{t('Held', 'Ditahan', '保留中')}</Badge>
  ) : (
    <Badge color="red">{t('Sync failed', 'Sinkronisasi gagal', '同期失敗')}</Badge>
  );
}
