import { BookOpen } from 'lucide-react';
import { useNavigate } from 'react-router';
import { useSources } from '../api/lists';
import { formatCount, formatTime } from '../language/formats';
import { t } from '../language/language';
import { WORDS } from '../language/words';
import { NewButton } from '../shell/buttons';
import { List, Named } from '../shell/list';
import { Page } from '../shell/page';
import { Empty, Loaded } from '../shell/states';
import { SyncBadge } from './sync-badge';

export const NEW_SOURCE = t('New source', 'Sumber baru', '新しいソース');

export function SourcesPage() {
  const sources = useSources();
  const navigate = useNavigate();
  return (
    <Page
      title={WORDS.knowledge}
      about={t(
        'Records pulled from your APIs, for agents to search and answer from.',
        'Rekaman dari API Anda, untuk dicari dan dijadikan jawaban oleh agen.',
        'APIから取り込んだレコードを、エージェントが検索して回答に使います。',
      )}
      buttons={<NewButton onClick={() => void navigate('/new-source')}>{NEW_SOURCE}</NewButton>}
    >
      <Loaded query={sources}>
        {(items) => (
          <List
            items={items}
            empty={
              <Empty
                icon={BookOpen}
                title={t('No sources yet', 'Belum ada sumber', 'ソースはまだありません')}
                text={t(
                  'Give the address of a catalogue, an FAQ or a feed, and Wakil keeps a searchable copy.',
                  'Berikan alamat katalog, FAQ, atau umpan, dan Wakil menyimpan salinan yang dapat dicari.',
                  'カタログ、FAQ、フィードのURLを指定すると、検索できるコピーを保持します。',
                )}
              />
            }
            columns={[
              [
                WORDS.name,
                ({ id, name, description, live }) => (
                  <Named
                    to={`/knowledge/${id}/${live ? 'settings' : 'records'}`}
                    name={name}
                    note={description ?? id}
                  />
                ),
              ],
              [WORDS.status, ({ lastSync }) => <SyncBadge sync={lastSync} />],
              [WORDS.records, ({ live, recordCount }) => (live ? '–' : formatCount(recordCount))],
              [
                t('Last sync', 'Sinkronisasi terakhir', '最終同期'),
                ({ lastSync }) => (lastSync ? formatTime(lastSync.startedAt) : '–'),
              ],
            ]}
          />
        )}
      </Loaded>
    </Page>
  );
}
