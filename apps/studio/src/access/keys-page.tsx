import { Badge, Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import { KeyRound, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { api, byId } from '../api/api';
import { cache, useChange } from '../api/cache';
import { useAgentNames } from '../api/lists';
import { FormDialog } from '../forms/form-frame';
import { ChoiceField, ListField, TextField } from '../forms/inputs';
import { useForm } from '../forms/use-form';
import { formatTime } from '../language/formats';
import { t } from '../language/language';
import { WORDS } from '../language/words';
import { ask, IconButton, NewButton, Snippet } from '../shell/buttons';
import { List, Named } from '../shell/list';
import { Page } from '../shell/page';
import { Empty, Loaded } from '../shell/states';
import { ROLE_NAMES, ROLE_RIGHTS } from './roles';

const NEW_KEY = t('New key', 'Kunci baru', '新しいキー');
const GRANT_NAMES = {
  sessions: t('Act as any visitor', 'Bertindak sebagai pengunjung mana pun', '任意の訪問者として操作'),
  confirm: t('Confirm its own runs', 'Mengonfirmasi eksekusinya sendiri', '自身の実行を承認'),
};

function KeyDialog({ onClose }: { onClose: () => void }) {
  const form = useForm<Schemas['NewKey']>({ name: '', role: 'runner' });
  const agentNames = useAgentNames().data ?? {};
  const [key, setKey] = useState<string>();
  const { role } = form.value;
  const create = () =>
    form.submit(async ({ name, grants, agents }) => {
      const body = {
        name,
        role,
        grants: role === 'runner' ? grants : undefined,
        agents: role === 'admin' ? undefined : agents,
      };
      setKey((await unwrap(api.POST('/v1/keys', { body }))).key);
      await cache.invalidateQueries();
    });
  if (key)
    return (
      <Modal opened title={form.value.name} onClose={onClose} closeOnClickOutside={false}>
        <Stack>
          <Text>
            {t(
              'Copy the key now. It is not shown again.',
              'Salin kunci sekarang. Kunci tidak akan ditampilkan lagi.',
              '今すぐキーをコピーしてください。再表示はできません。',
            )}
          </Text>
          <Snippet text={key} />
          <Group justify="end">
            <Button onClick={onClose}>{t('Done', 'Selesai', '完了')}</Button>
          </Group>
        </Stack>
      </Modal>
    );
  return (
    <FormDialog title={NEW_KEY} form={form} submit={WORDS.create} onSubmit={create} onClose={onClose}>
      <TextField required data-autofocus label={WORDS.name} field={form.at('name')} />
      <ChoiceField
        required
        label={WORDS.role}
        options={ROLE_NAMES}
        description={ROLE_RIGHTS[role]}
        field={form.at('role')}
      />
      {role === 'runner' && (
        <ListField
          label={t('May also', 'Juga boleh', '追加の権限')}
          placeholder={WORDS.none}
          options={GRANT_NAMES}
          field={form.at('grants')}
        />
      )}
      {role !== 'admin' && (
        <ListField
          label={t('Limit to agents', 'Batasi ke agen', 'エージェントを限定')}
          placeholder={WORDS.all}
          options={agentNames}
          field={form.at('agents')}
        />
      )}
    </FormDialog>
  );
}

export function KeysPage() {
  const keys = useQuery({ queryKey: ['keys'], queryFn: () => unwrap(api.GET('/v1/keys')) });
  const [isAdding, adding] = useDisclosure();
  const revoke = useChange((id: string) => unwrap(api.DELETE('/v1/keys/{id}', byId(id))));
  const askToRevoke = ({ id, name }: Schemas['Key']) =>
    ask({
      title: t(`Revoke ${name}?`, `Cabut ${name}?`, `${name} を無効にしますか？`),
      text: t(
        'Whatever uses it is refused from now on.',
        'Semua yang memakainya akan ditolak mulai sekarang.',
        'このキーを使うリクエストは以後すべて拒否されます。',
      ),
      yes: WORDS.revoke,
      onYes: () => revoke.mutate(id),
    });
  return (
    <Page
      title={WORDS.keys}
      about={t(
        'For your own services and agents that call Wakil.',
        'Untuk layanan dan agen Anda yang memanggil Wakil.',
        'Wakilを呼び出す自社のサービスやエージェント用です。',
      )}
      buttons={<NewButton onClick={adding.open}>{NEW_KEY}</NewButton>}
    >
      <Loaded query={keys}>
        {({ items }) => (
          <List
            items={items}
            empty={
              <Empty icon={KeyRound} title={t('No keys yet', 'Belum ada kunci', 'キーはまだありません')} />
            }
            columns={[
              [
                WORDS.name,
                ({ name, grants }) => (
                  <Named name={name} note={grants?.map((grant) => GRANT_NAMES[grant]).join(' · ')} />
                ),
              ],
              [WORDS.role, ({ role }) => <Badge color="gray">{ROLE_NAMES[role]}</Badge>],
              [WORDS.agents, ({ agents }) => agents?.join(', ') ?? WORDS.all],
              [WORDS.created, ({ createdAt }) => formatTime(createdAt)],
              [
                '',
                (key) => (
                  <IconButton
                    icon={Trash2}
                    label={`${WORDS.revoke}: ${key.name}`}
                    onClick={() => askToRevoke(key)}
                  />
                ),
              ],
            ]}
          />
        )}
      </Loaded>
      {isAdding && <KeyDialog onClose={adding.close} />}
    </Page>
  );
}
