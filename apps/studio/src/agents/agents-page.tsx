import { Badge } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import { Bot } from 'lucide-react';
import { useNavigate } from 'react-router';
import { api } from '../api/api';
import { readAgents } from '../api/lists';
import { FormDialog } from '../forms/form-frame';
import { ChoiceField } from '../forms/inputs';
import { NameFields, requireNewId } from '../forms/name-fields';
import { useForm } from '../forms/use-form';
import { formatTime } from '../language/formats';
import { language, LANGUAGE_NAMES, t } from '../language/language';
import { WORDS } from '../language/words';
import { NewButton } from '../shell/buttons';
import { List, Named } from '../shell/list';
import { Page } from '../shell/page';
import { Empty, Loaded } from '../shell/states';

const NEW_AGENT = t('New agent', 'Agen baru', '新しいエージェント');

export const PublishedBadge = ({ version }: { version?: number }) =>
  version ? (
    <Badge color="teal">
      {t(`Version ${version} is live`, `Versi ${version} aktif`, `バージョン${version}を公開中`)}
    </Badge>
  ) : (
    <Badge color="gray">{t('Not published', 'Belum terbit', '未公開')}</Badge>
  );

function AgentDialog({ onClose }: { onClose: () => void }) {
  const form = useForm({ id: '', name: '', language });
  const navigate = useNavigate();
  const create = () =>
    form.submit(async ({ id, ...body }) => {
      requireNewId(id, []);
      await unwrap(
        api.PUT('/v1/agents/{id}', { params: { path: { id }, query: { ifRevision: 'none' } }, body }),
      );
      await navigate(`/agents/${id}/actions`);
    });
  return (
    <FormDialog title={NEW_AGENT} form={form} submit={WORDS.create} onSubmit={create} onClose={onClose}>
      <NameFields
        name={form.at('name')}
        id={form.at('id')}
        example={t('Shop assistant', 'Asisten toko', 'ショップ案内')}
      />
      <ChoiceField required label={WORDS.language} options={LANGUAGE_NAMES} field={form.at('language')} />
    </FormDialog>
  );
}

export function AgentsPage() {
  const agents = useQuery({ queryKey: ['agents'], queryFn: readAgents });
  const [isAdding, adding] = useDisclosure();
  return (
    <Page
      title={WORDS.agents}
      about={t(
        'Each talks with your visitors and acts for them.',
        'Setiap agen berbicara dengan pengunjung dan bertindak untuk mereka.',
        '訪問者と会話し、その代わりに操作を行います。',
      )}
      buttons={<NewButton onClick={adding.open}>{NEW_AGENT}</NewButton>}
    >
      <Loaded query={agents}>
        {(items) => (
          <List
            items={items}
            empty={
              <Empty
                icon={Bot}
                title={t('No agents yet', 'Belum ada agen', 'エージェントはまだありません')}
                text={t(
                  'Create one, give it actions that call your API, try it in the preview, and publish it to your site.',
                  'Buat satu, beri aksi yang memanggil API Anda, coba di pratinjau, lalu terbitkan ke situs Anda.',
                  'エージェントを作成し、APIを呼び出すアクションを追加して、プレビューで試してからサイトに公開しましょう。',
                )}
              />
            }
            columns={[
              [WORDS.name, ({ id, name }) => <Named to={`/agents/${id}/actions`} name={name} note={id} />],
              [WORDS.status, ({ publishedVersion }) => <PublishedBadge version={publishedVersion} />],
              [WORDS.updated, ({ updatedAt }) => formatTime(updatedAt)],
            ]}
          />
        )}
      </Loaded>
      {isAdding && <AgentDialog onClose={adding.close} />}
    </Page>
  );
}
