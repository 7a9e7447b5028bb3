import { Badge, Button, Group, Radio, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { unwrap } from '@wakil/client';
import { type Action, ACTION_ID, sessionActionIds } from '@wakil/contracts';
import { Import, Pause, Play, Trash2, Zap } from 'lucide-react';
import { Link, useNavigate } from 'react-router';
import { useDraft } from '../agents/use-draft';
import { api } from '../api/api';
import { useChange } from '../api/cache';
import { append, itemsOf } from '../forms/field';
import { FormDialog } from '../forms/form-frame';
import { NameFields, requireNewId } from '../forms/name-fields';
import { useForm } from '../forms/use-form';
import { t } from '../language/language';
import { ACTION_TYPES, deleteQuestion, WORDS } from '../language/words';
import { ask, IconButton, NewButton } from '../shell/buttons';
import { List, Named } from '../shell/list';
import { Empty } from '../shell/states';
import { blankAction, targetOf } from './action-kinds';
import { useAsksFirst } from './use-asks-first';

const NEW_ACTION = t('New action', 'Aksi baru', '新しいアクション');
const STOP = t('Stop', 'Hentikan', '停止');
const PURPOSES = {
  http: t(
    'Calls your API, as the visitor if need be.',
    'Memanggil API Anda, bila perlu atas nama pengunjung.',
    'APIを呼び出します。訪問者本人としても呼び出せます。',
  ),
  page: t(
    'Runs a function that your web page registered.',
    'Menjalankan fungsi yang didaftarkan halaman web Anda.',
    'Webページが登録した関数を実行します。',
  ),
  knowledge: t(
    'Finds records in your sources.',
    'Mencari rekaman di sumber Anda.',
    'ソースからレコードを探します。',
  ),
};

function ActionDialog({ onClose }: { onClose: () => void }) {
  const actions = useDraft().agent.at('actions');
  const form = useForm({ type: 'http' as Action['type'], name: '', id: '' });
  const navigate = useNavigate();
  const add = () =>
    form.submit(async ({ type, name, id }) => {
      requireNewId(id, actions.value?.map((action) => action.id) ?? [], { format: ACTION_ID });
      append(actions, blankAction(type, id, name || id));
      await navigate(id);
    });
  return (
    <FormDialog title={NEW_ACTION} form={form} submit={WORDS.add} onSubmit={add} onClose={onClose}>
      <Radio.Group label={WORDS.type} value={form.value.type} onChange={(type) => form.at('type').set(type)}>
        <Stack gap="sm" mt={4}>
          {Object.entries(PURPOSES).map(([type, purpose]) => (
            <Radio
              key={type}
              value={type}
              label={ACTION_TYPES[type as Action['type']]}
              description={purpose}
            />
          ))}
        </Stack>
      </Radio.Group>
      <NameFields
        name={form.at('name')}
        id={form.at('id')}
        gap="_"
        example={t('Track an order', 'Lacak pesanan', '注文の追跡')}
      />
    </FormDialog>
  );
}

function StopButton({ action: { id: actionId, name } }: { action: Action }) {
  const { id, stored } = useDraft();
  const change = useChange((step: 'stop' | 'resume') =>
    unwrap(api.POST(`/v1/agents/{id}/actions/{actionId}/${step}`, { params: { path: { id, actionId } } })),
  );
  if (stored.stoppedActions.includes(actionId))
    return (
      <IconButton
        icon={Play}
        label={`${t('Resume', 'Lanjutkan', '再開')}: ${name}`}
        onClick={() => change.mutate('resume')}
      />
    );
  const text = t(
    'It stops at once for every visitor, with no publishing, until you resume it.',
    'Aksi langsung berhenti untuk semua pengunjung, tanpa penerbitan, sampai Anda melanjutkannya.',
    '公開を待たず、再開するまですべての訪問者に対してただちに停止します。',
  );
  return (
    <IconButton
      icon={Pause}
      label={`${STOP}: ${name}`}
      onClick={() => ask({ title: name, text, yes: STOP, onYes: () => change.mutate('stop') })}
    />
  );
}

export function ActionsTab() {
  const { agent, stored } = useDraft();
  const [isAdding, adding] = useDisclosure();
  const actions = itemsOf(agent.at('actions'));
  const asksFirst = useAsksFirst();
  const ofSession = sessionActionIds(agent.value);
  const buttons = (
    <Group gap="xs">
      <Button variant="default" component={Link} to="../import" leftSection={<Import />}>
        {t('Import', 'Impor', 'インポート')}
      </Button>
      <NewButton variant="light" onClick={adding.open}>
        {NEW_ACTION}
      </NewButton>
    </Group>
  );
  const about = t(
    'What the agent can do for a visitor.',
    'Yang dapat dilakukan agen untuk pengunjung.',
    'エージェントが訪問者のためにできることです。',
  );
  const askToRemove = (name: string, onYes: () => void) =>
    ask({
      title: deleteQuestion(name),
      text: t(
        'It is taken out of the draft. Published versions keep it.',
        'Aksi dihapus dari draf. Versi terbit tetap memilikinya.',
        '下書きから削除されます。公開済みのバージョンには残ります。',
      ),
      yes: WORDS.delete,
      onYes,
    });
  return (
    <Stack>
      {actions.length > 0 && (
        <Group justify="space-between">
          <Text c="dimmed">{about}</Text>
          {buttons}
        </Group>
      )}
      <List
        items={actions}
        empty={
          <Empty
            icon={Zap}
            title={t('No actions yet', 'Belum ada aksi', 'アクションはまだありません')}
            text={t(
              'Add one by hand, or import them from an OpenAPI description or a curl command.',
              'Tambahkan sendiri, atau impor dari deskripsi OpenAPI atau perintah curl.',
              '手動で追加するか、OpenAPIの定義やcurlコマンドからインポートします。',
            )}
          >
            {buttons}
          </Empty>
        }
        columns={[
          [WORDS.name, ({ value }) => <Named to={value.id} name={value.name || value.id} note={value.id} />],
          [WORDS.type, ({ value }) => <Named name={ACTION_TYPES[value.type]} note={targetOf(value)} />],
          [
            t('Notes', 'Catatan', '備考'),
            ({ value, faults }) => (
              <Group gap={6}>
                {faults.length > 0 && (
                  <Badge color="red">{t('Needs fixing', 'Perlu diperbaiki', '要修正')}</Badge>
                )}
                {stored.stoppedActions.includes(value.id) && (
                  <Badge color="yellow">{t('Stopped', 'Dihentikan', '停止中')}</Badge>
                )}
                {value.private && <Badge>{WORDS.private}</Badge>}
                {ofSession.includes(value.id) ? (
                  <Badge color="gray">{WORDS.session}</Badge>
                ) : (
                  asksFirst(value) && (
                    <Badge color="gray">{t('Asks first', 'Minta konfirmasi', '確認あり')}</Badge>
                  )
                )}
              </Group>
            ),
          ],
          [
            '',
            ({ value, remove }) => (
              <>
                {stored.publishedVersion && <StopButton action={value} />}
                <IconButton
                  icon={Trash2}
                  label={`${WORDS.delete}: ${value.name}`}
                  onClick={() => askToRemove(value.name, remove)}
                />
              </>
            ),
          ],
        ]}
      />
      {isAdding && <ActionDialog onClose={adding.close} />}
    </Stack>
  );
}
