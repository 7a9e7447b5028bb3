import { Badge } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { api, byId } from '../api/api';
import { cache, useChange } from '../api/cache';
import { FormDialog } from '../forms/form-frame';
import { ChoiceField, TextField } from '../forms/inputs';
import { useForm } from '../forms/use-form';
import { formatTime } from '../language/formats';
import { t } from '../language/language';
import { deleteQuestion, WORDS } from '../language/words';
import { ask, IconButton, NewButton } from '../shell/buttons';
import { List, Named } from '../shell/list';
import { Page } from '../shell/page';
import { Loaded } from '../shell/states';
import { PASSWORD_RULE, ROLE_NAMES, ROLE_RIGHTS } from './roles';

type Account = Schemas['Account'];
const ADD = t('Add a person', 'Tambah orang', 'スタッフを追加');

function AccountDialog({ account, onClose }: { account?: Account; onClose: () => void }) {
  const form = useForm<Schemas['NewAccount']>({
    name: account?.name ?? '',
    email: account?.email ?? '',
    role: account?.role ?? 'builder',
  });
  const save = () =>
    form.submit(async ({ email, role, ...rest }) => {
      if (account)
        await unwrap(
          api.PATCH('/v1/staff/{id}', {
            ...byId(account.id),
            body: { ...rest, role: role === account.role ? undefined : role },
          }),
        );
      else await unwrap(api.POST('/v1/staff', { body: { email, role, ...rest } }));
      await cache.invalidateQueries();
      onClose();
    });
  const ifEmpty = account
    ? t('Left empty, it stays as it is.', 'Jika kosong, tidak diubah.', '空欄の場合は変更されません。')
    : t(
        'Left empty, they use single sign-on.',
        'Jika kosong, mereka memakai SSO.',
        '空欄の場合はシングルサインオンを使います。',
      );
  return (
    <FormDialog
      title={account?.name ?? ADD}
      form={form}
      submit={WORDS.save}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField required data-autofocus label={WORDS.name} field={form.at('name')} />
      <TextField required type="email" readOnly={!!account} label={WORDS.email} field={form.at('email')} />
      <ChoiceField
        required
        label={WORDS.role}
        options={ROLE_NAMES}
        description={ROLE_RIGHTS[form.value.role]}
        field={form.at('role')}
      />
      <TextField
        type="password"
        autoComplete="new-password"
        label={WORDS.password}
        description={`${PASSWORD_RULE} ${ifEmpty}`}
        field={form.at('password')}
      />
    </FormDialog>
  );
}

export function StaffPage() {
  const staff = useQuery({ queryKey: ['staff'], queryFn: () => unwrap(api.GET('/v1/staff')) });
  const [editing, setEditing] = useState<{ account?: Account }>();
  const remove = useChange((id: string) => unwrap(api.DELETE('/v1/staff/{id}', byId(id))));
  const askToRemove = ({ id, name }: Account) =>
    ask({
      title: deleteQuestion(name),
      text: t(
        'They are signed out at once. The log keeps their name.',
        'Mereka langsung dikeluarkan. Nama mereka tetap ada di log.',
        'ただちにサインアウトされます。名前はログに残ります。',
      ),
      yes: WORDS.delete,
      onYes: () => remove.mutate(id),
    });
  return (
    <Page
      title={WORDS.staff}
      about={t(
        'The people who may sign in to the studio.',
        'Orang yang boleh masuk ke studio.',
        'スタジオにサインインできる人です。',
      )}
      buttons={<NewButton onClick={() => setEditing({})}>{ADD}</NewButton>}
    >
      <Loaded query={staff}>
        {({ items }) => (
          <List
            items={items}
            columns={[
              [WORDS.name, ({ name, email }) => <Named name={name} note={email} />],
              [WORDS.role, ({ role }) => <Badge color="gray">{ROLE_NAMES[role]}</Badge>],
              [
                t('Signs in with', 'Masuk dengan', 'サインイン方法'),
                ({ hasPassword }) => (hasPassword ? WORDS.password : 'SSO'),
              ],
              [WORDS.created, ({ createdAt }) => formatTime(createdAt)],
              [
                '',
                (account) => (
                  <>
                    <IconButton
                      icon={Pencil}
                      label={`${WORDS.edit}: ${account.name}`}
                      onClick={() => setEditing({ account })}
                    />
                    <IconButton
                      icon={Trash2}
                      label={`${WORDS.delete}: ${account.name}`}
                      onClick={() => askToRemove(account)}
                    />
                  </>
                ),
              ],
            ]}
          />
        )}
      </Loaded>
      {editing && <AccountDialog {...editing} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}
