import { Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import { RefreshCw } from 'lucide-react';
import { api, byId } from '../api/api';
import { formatCount, formatDuration, formatExactTime } from '../language/formats';
import { t } from '../language/language';
import { WORDS } from '../language/words';
import { List } from '../shell/list';
import { Empty, Loaded } from '../shell/states';
import { useSource } from './source-page';
import { SyncBadge } from './sync-badge';

export function SyncsTab() {
  const { id, lastSync } = useSource();
  const syncs = useQuery({
    queryKey: ['syncs', id, lastSync],
    queryFn: () => unwrap(api.GET('/v1/knowledge/{id}/syncs', byId(id))),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={syncs}>
      {({ items }) => (
        <List
          items={items}
          empty={
            <Empty
              icon={RefreshCw}
              title={t('No syncs yet', 'Belum ada sinkronisasi', '同期はまだありません')}
            />
          }
          columns={[
            [WORDS.started, ({ startedAt }) => formatExactTime(startedAt)],
            [
              WORDS.status,
              (sync) => (
                <>
                  <SyncBadge sync={sync} />
                  {sync.error && (
                    <Text size="xs" c="dimmed" mt={4} maw={360} className="wraps">
                      {sync.error.message}
                    </Text>
                  )}
                </>
              ),
            ],
            [t('Pages', 'Halaman', 'ページ'), ({ pages }) => formatCount(pages)],
            [WORDS.records, ({ records }) => formatCount(records)],
            [t('Added', 'Ditambah', '追加'), ({ added }) => formatCount(added)],
            [t('Changed', 'Diubah', '変更'), ({ changed }) => formatCount(changed)],
            [t('Removed', 'Dihapus', '削除'), ({ removed }) => formatCount(removed)],
            [
              WORDS.duration,
              ({ startedAt, endedAt }) =>
                formatDuration(endedAt ? Date.parse(endedAt) - Date.parse(startedAt) : undefined),
            ],
          ]}
        />
      )}
    </Loaded>
  );
}
