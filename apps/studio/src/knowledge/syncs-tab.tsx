import { Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import { RefreshCw } from 'lucide-react';
import { api, byId } from '../api/api';
import { List } from '../controls/list';
import { Empty, Loaded } from '../controls/states';
import { formatCount, formatDuration, formatExactTime } from '../language/formats';
import { phrases } from '../language/language';
import { wordFault } from '../language/wording';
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
          empty={<Empty icon={RefreshCw} title={phrases.syncs.empty} />}
          columns={[
            [phrases.general.started, ({ startedAt }) => formatExactTime(startedAt)],
            [
              phrases.general.status,
              (sync) => (
                <>
                  <SyncBadge sync={sync} />
                  {sync.error && (
                    <Text size="xs" c="dimmed" mt={4} maw={360} className="wraps">
                      {wordFault(sync.error)}
                    </Text>
                  )}
                </>
              ),
            ],
            [phrases.syncs.pages, ({ pages }) => formatCount(pages)],
            [phrases.general.records, ({ records }) => formatCount(records)],
            [phrases.general.added, ({ added }) => formatCount(added)],
            [phrases.general.changed, ({ changed }) => formatCount(changed)],
            [phrases.general.removed, ({ removed }) => formatCount(removed)],
            [
              phrases.general.duration,
              ({ startedAt, endedAt }) =>
                formatDuration(endedAt ? Date.parse(endedAt) - Date.parse(startedAt) : undefined),
            ],
          ]}
        />
      )}
    </Loaded>
  );
}
