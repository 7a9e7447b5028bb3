import { Anchor, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import { LockKeyhole, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { api, messageOf } from '../api/api';
import { useChange } from '../api/cache';
import { useSecrets } from '../api/lists';
import { formatTime } from '../language/formats';
import { t } from '../language/language';
import { deleteQuestion, WORDS } from '../language/words';
import { ask, IconButton, NewButton } from '../shell/buttons';
import { List, Named } from '../shell/list';
import { Page } from '../shell/page';
import { Empty, Loaded } from '../shell/states';
import { NEW_SECRET, SecretDialog, type SecretStart } from './secret-dialog';

const PLACES = {
  draft: WORDS.draft,
  published: t('Published', 'Terbit', '公開中'),
  source: t('Source', 'Sumber', 'ソース'),
};

function addressOf({ place, id, actionId }: Schemas['SecretUse']) {
  if (place === 'source') return `/knowledge/${id}/settings`;
  return actionId ? `/agents/${id}/actions/${actionId}` : `/agents/${id}/settings`;
}

function Uses({ name }: { name: string }) {
  const { data, error } = useQuery({
    queryKey: ['secret uses'],
    queryFn: () => unwrap(api.GET('/v1/secrets/uses')),
  });
  if (!data) return <Text c="dimmed">{error ? messageOf(error) : '…'}</Text>;
  const places = Map.groupBy(
    data.items.filter(({ secret }) => secret === name),
    addressOf,
  );
  if (!places.size) return <Text c="dimmed">{t('Not used', 'Tidak dipakai', '未使用')}</Text>;
  return (
    <Stack gap={2}>
      {Array.from(places, ([address, uses]) => (
        <Text key={address} size="xs" c="dimmed">
          <Anchor component={Link} to={address} size="sm" mr={6}>
            {[uses[0]?.id, uses[0]?.actionId].filter(Boolean).join(' / ')}
          </Anchor>
          {uses.map(({ place }) => PLACES[place]).join(', ')}
        </Text>
      ))}
    </Stack>
  );
}

export function SecretsPage() {
  const secrets = useSecrets();
  const [editing, setEditing] = useState<SecretStart>();
  const remove = useChange((name: string) =>
    unwrap(api.DELETE('/v1/secrets/{name}', { params: { path: { name } } })),
  );
  const askToRemove = (name: string) =>
    ask({
      title: deleteQuestion(name),
      text: t(
        'Its value cannot be brought back. It is kept if a published agent or a source uses it.',
        'Nilainya tidak dapat dikembalikan. Rahasia tetap disimpan jika dipakai agen yang terbit atau sumber.',
        '値は元に戻せません。公開中のエージェントやソースが使用している場合は削除されません。',
      ),
      yes: WORDS.delete,
      onYes: () => remove.mutate(name),
    });
  return (
    <Page
      title={WORDS.secrets}
      about={t(
        'Keys for your APIs. No person, model or log ever sees them again.',
        'Kunci untuk API Anda. Tidak ada orang, model, atau log yang melihatnya lagi.',
        'APIのキーです。保存後は人にもモデルにもログにも表示されません。',
      )}
      buttons={<NewButton onClick={() => setEditing({})}>{NEW_SECRET}</NewButton>}
    >
      <Loaded query={secrets}>
        {(items) => (
          <List
            items={items}
            empty={
              <Empty
                icon={LockKeyhole}
                title={t('No secrets yet', 'Belum ada rahasia', 'シークレットはまだありません')}
                text={t(
                  'Store an API key here, then pick it in an action or a source.',
                  'Simpan kunci API di sini, lalu pilih di aksi atau sumber.',
                  'ここにAPIキーを保存し、アクションやソースで選択します。',
                )}
              />
            }
            columns={[
              [WORDS.name, ({ name, hosts }) => <Named name={name} note={hosts.join(', ')} />],
              [t('Used in', 'Dipakai di', '使用箇所'), ({ name }) => <Uses name={name} />],
              [WORDS.updated, ({ updatedAt }) => formatTime(updatedAt)],
              [
                '',
                ({ name, hosts, revision }) => (
                  <>
                    <IconButton
                      icon={Pencil}
                      label={`${t('Replace', 'Ganti', '置き換え')}: ${name}`}
                      onClick={() => setEditing({ name, hosts, replaces: revision })}
                    />
                    <IconButton
                      icon={Trash2}
                      label={`${WORDS.delete}: ${name}`}
                      onClick={() => askToRemove(name)}
                    />
                  </>
                ),
              ],
            ]}
          />
        )}
      </Loaded>
      {editing && <SecretDialog {...editing} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}
