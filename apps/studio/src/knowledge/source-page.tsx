import { Alert, Button, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import { CircleAlert, RefreshCw } from 'lucide-react';
import { Outlet, useOutletContext, useParams } from 'react-router';
import { api, byId } from '../api/api';
import { useChange } from '../api/cache';
import { sentence } from '../forms/field';
import { formatCount, formatTime } from '../language/formats';
import { t } from '../language/language';
import { WORDS } from '../language/words';
import { Page, TabLinks } from '../shell/page';
import { LoadedPage } from '../shell/states';
import { SyncBadge } from './sync-badge';

type Source = Schemas['SavedSource'];

const PARENT: [string, string] = ['/knowledge', WORDS.knowledge];
const COPY_TABS = [
  { to: 'records', name: WORDS.records },
  { to: 'search', name: WORDS.search },
  { to: 'syncs', name: t('Syncs', 'Sinkronisasi', '同期履歴') },
];

/** The end of a held sync's message, for which the studio has a button. */
const ACCEPT_BY_API = / Nothing was changed\..*/;

export const useSource = () => useOutletContext<Source>();

function progressOf({ live, lastSync, recordCount, pendingEmbeddings, nextSyncAt }: Source): string {
  if (live)
    return t(
      'Called for each lookup, and never copied.',
      'Dipanggil di tiap pencarian dan tidak pernah disalin.',
      '検索のたびに呼び出され、コピーは保持しません。',
    );
  if (lastSync?.status === 'running') {
    const [pages, records] = [formatCount(lastSync.pages), formatCount(lastSync.records)];
    return t(
      `Read so far: ${records} records, ${pages} pages`,
      `Sudah dibaca: ${records} rekaman, ${pages} halaman`,
      `読み込み済み：${records}件、${pages}ページ`,
    );
  }
  return [
    `${WORDS.records}: ${formatCount(recordCount)}`,
    pendingEmbeddings &&
      `${t('Passages to embed', 'Bagian menunggu embedding', '埋め込み待ち')}: ${formatCount(pendingEmbeddings)}`,
    nextSyncAt && `${t('Next sync', 'Sinkronisasi berikutnya', '次回の同期')}: ${formatTime(nextSyncAt)}`,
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
              {t('Sync now', 'Sinkronkan', '今すぐ同期')}
            </Button>
          )}
        </>
      }
    >
      <TabLinks tabs={[...(live ? [] : COPY_TABS), { to: 'settings', name: WORDS.settings }]} />
      {lastSync?.error && (
        <Alert
          mb="md"
          color={isHeld ? 'yellow' : 'red'}
          icon={<CircleAlert />}
          title={t(
            'The last sync changed nothing',
            'Sinkronisasi terakhir tidak mengubah apa pun',
            '前回の同期は反映されていません',
          )}
        >
          <Text className="wraps">{sentence(lastSync.error.message.replace(ACCEPT_BY_API, ''))}</Text>
          {isHeld && (
            <Button mt="sm" size="xs" variant="default" onClick={() => sync.mutate(true)}>
              {t('Accept what was read', 'Terima yang terbaca', '読み込んだ内容を受け入れる')}
            </Button>
          )}
        </Alert>
      )}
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
