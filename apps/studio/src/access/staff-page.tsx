import { Badge } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { api, byId } from '../api/api';
import { cache, useChange } from '../api/cache';
import { useSignInOptions } from '../api/use-sign-in-options';
import { askToDelete, IconButton, NewButton } from '../controls/buttons';
import { List, NameCell } from '../controls/list';
import { Page } from '../controls/page';
import { Loaded } from '../controls/states';
import { FormDialog } from '../forms/form-frame';
import { ChoiceField, TextField } from '../forms/inputs';
import { useForm } from '../forms/use-form';
import { formatTime } from '../language/formats';
import { phrases } from '../language/language';
import { teamColumns, TeamsField } from '../teams/team-fields';
import { PASSWORD_RULE, ROLE_NAMES, ROLE_RIGHTS } from './roles';

type Account = Schemas['Account'];
const ADD = phrases.staff.addPerson;

function AccountDialog({ account, onClose }: { account?: Account; onClose: () => void }) {
  const form = useForm<Schemas['NewAccount']>({
    name: account?.name ?? '',
    email: account?.email ?? '',
    role: account?.role ?? 'builder',
    teams: account?.teams,
  });
  const save = () =>
    form.submit(async ({ email, role, teams: chosen, ...rest }) => {
      const teams = role === 'admin' ? undefined : chosen;
      if (account)
        await unwrap(
          api.PATCH('/v1/staff/{id}', {
            ...byId(account.id),
            body: { ...rest, teams: teams ?? [], role: role === account.role ? undefined : role },
          }),
        );
      else await unwrap(api.POST('/v1/staff', { body: { email, role, teams, ...rest } }));
      await cache.invalidateQueries();
      onClose();
    });
  const needsPassword = useSignInOptions().data?.oidc === false && !account?.hasPassword;
  const ifEmpty = account?.hasPassword ? phrases.staff.keepPasswordHint : phrases.staff.noPasswordHint;
  return (
    <FormDialog
      title={account?.name ?? ADD}
      form={form}
      submit={phrases.general.save}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField required data-autofocus label={phrases.general.name} field={form.at('name')} />
      <TextField
        required
        type="email"
        readOnly={!!account}
        label={phrases.general.email}
        field={form.at('email')}
      />
      <ChoiceField
        required
        label={phrases.general.role}
        options={ROLE_NAMES}
        description={ROLE_RIGHTS[form.value.role]}
        field={form.at('role')}
      />
      {form.value.role !== 'admin' && <TeamsField field={form.at('teams')} />}
      <TextField
        required={needsPassword}
        type="password"
        autoComplete="new-password"
        label={phrases.general.password}
        description={needsPassword ? PASSWORD_RULE : `${PASSWORD_RULE} ${ifEmpty}`}
        field={form.at('password')}
      />
    </FormDialog>
  );
}

function WayIn({ hasPassword }: Account) {
  const hasNoOidc = useSignInOptions().data?.oidc === false;
  if (hasPassword) return phrases.general.password;
  return hasNoOidc ? <Badge color="red">{phrases.staff.noWayIn}</Badge> : 'SSO';
}

export function StaffPage() {
  const staff = useQuery({ queryKey: ['staff'], queryFn: () => unwrap(api.GET('/v1/staff')) });
  const [editing, setEditing] = useState<{ account?: Account }>();
  const remove = useChange((id: string) => unwrap(api.DELETE('/v1/staff/{id}', byId(id))));
  const askToRemove = ({ id, name }: Account) =>
    askToDelete(name, phrases.staff.deleteWarning, () => remove.mutate(id));
  return (
    <Page
      title={phrases.general.staff}
      about={phrases.staff.intro}
      buttons={<NewButton onClick={() => setEditing({})}>{ADD}</NewButton>}
    >
      <Loaded query={staff}>
        {({ items }) => (
          <List
            items={items}
            columns={[
              [phrases.general.name, ({ name, email }) => <NameCell name={name} note={email} />],
              [phrases.general.role, ({ role }) => <Badge color="gray">{ROLE_NAMES[role]}</Badge>],
              ...teamColumns(items),
              [phrases.staff.signsInWith, (account) => <WayIn {...account} />],
              [phrases.general.created, ({ createdAt }) => formatTime(createdAt)],
              [
                '',
                (account) => (
                  <>
                    <IconButton
                      icon={Pencil}
                      label={`${phrases.general.edit}: ${account.name}`}
                      onClick={() => setEditing({ account })}
                    />
                    <IconButton
                      icon={Trash2}
                      label={`${phrases.general.delete}: ${account.name}`}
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
