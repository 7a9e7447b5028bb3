import { Alert, Button, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import { CircleAlert, RefreshCw } from 'lucide-react';
import { Outlet, useOutletContext, useParams } from 'react-router';
import { api, byId } from '../api/api';
import { useChange } from '../api/cache';
import { Page, TabLinks } from '../controls/page';
import { LoadedPage } from '../controls/states';
import { formatCount, formatTime } from '../language/formats';
import { phrases } from '../language/language';
import { wordFault } from '../language/wording';
import { SkippedPages } from './skipped-pages';
import { SyncBadge } from './sync-badge';

type Source = Schemas['SavedSource'];

const PARENT: [string, string] = ['/knowledge', phrases.general.knowledge];
const COPY_TABS = [
  { to: 'records', name: phrases.general.records },
  { to: 'answers', name: phrases.answers.title },
  { to: 'search', name: phrases.general.search },
  { to: 'syncs', name: phrases.syncs.title },
];

export const useSource = () => useOutletContext<Source>();

function progressOf({ live, lastSync, recordCount, pendingEmbeddings, nextSyncAt }: Source): string {
  if (live) return phrases.sources.liveHint;
  if (lastSync?.status === 'running') {
    const [pages, records] = [formatCount(lastSync.pages), formatCount(lastSync.records)];
    return phrases.syncs.progress(records, pages);
  }
  return [
    `${phrases.general.records}: ${formatCount(recordCount)}`,
    pendingEmbeddings && `${phrases.syncs.passagesToEmbed}: ${formatCount(pendingEmbeddings)}`,
    nextSyncAt && `${phrases.syncs.next}: ${formatTime(nextSyncAt)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function SourceView({ source }: { source: Source }) {
  const { id, name, live, lastSync } = source;
  const sync = useChange((accept: boolean) =>
    unwrap(api.POST('/v1/knowledge/{id}/sync', { ...byId(id), body: { accept } })),
  );
  const isHeld = lastSync?.error?.code === 'sync_held';
  return (
    <Page
      title={name}
      parent={PARENT}
      badges={<SyncBadge sync={lastSync} />}
      buttons={
        <>
          <Text c="dimmed" mr={4}>
            {progressOf(source)}
          </Text>
          {!live && (
            <Button
              variant="default"
              leftSection={<RefreshCw />}
              loading={sync.isPending}
              onClick={() => sync.mutate(false)}
            >
              {phrases.syncs.now}
            </Button>
          )}
        </>
      }
    >
      <TabLinks tabs={[...(live ? [] : COPY_TABS), { to: 'settings', name: phrases.general.settings }]} />
      {lastSync?.error && (
        <Alert
          mb="md"
          color={isHeld ? 'yellow' : 'red'}
          icon={<CircleAlert />}
          title={phrases.syncs.changedNothing}
        >
          <Text className="wraps">{wordFault(lastSync.error)}</Text>
          {isHeld && (
            <Button mt="sm" size="xs" variant="default" onClick={() => sync.mutate(true)}>
              {phrases.syncs.acceptHeld}
            </Button>
          )}
        </Alert>
      )}
      <SkippedPages skipped={lastSync?.skipped} />
      <Outlet key={id} context={source} />
    </Page>
  );
}

export function SourcePage() {
  const { sourceId = '' } = useParams();
  const source = useQuery({
    queryKey: ['source', sourceId],
    queryFn: () => unwrap(api.GET('/v1/knowledge/{id}', byId(sourceId))),
    refetchInterval: ({ state: { data } }) => (data?.lastSync?.status === 'running' ? 700 : 10_000),
    gcTime: 0,
  });
  return (
    <LoadedPage query={source} title={sourceId} parent={PARENT}>
      {(data) => <SourceView source={data} />}
    </LoadedPage>
  );
}
