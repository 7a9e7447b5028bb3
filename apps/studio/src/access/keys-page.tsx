import { Badge } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import { KeyRound, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { api, byId } from '../api/api';
import { cache, useChange } from '../api/cache';
import { useAgentNames } from '../api/lists';
import { ask, IconButton, NewButton } from '../controls/buttons';
import { List, NameCell } from '../controls/list';
import { Page } from '../controls/page';
import { ShownOnce } from '../controls/shown-once';
import { Empty, Loaded } from '../controls/states';
import { FormDialog } from '../forms/form-frame';
import { ChoiceField, ListField, TextField } from '../forms/inputs';
import { useForm } from '../forms/use-form';
import { formatTime } from '../language/formats';
import { phrases } from '../language/language';
import { teamColumns, TeamsField } from '../teams/team-fields';
import { ROLE_NAMES, ROLE_RIGHTS } from './roles';

const NEW_KEY = phrases.keys.newKey;
const GRANT_NAMES = {
  sessions: phrases.keys.actAsVisitor,
  confirm: phrases.keys.confirmOwnRuns,
  settle: phrases.keys.settleRuns,
};

function KeyDialog({ onClose }: { onClose: () => void }) {
  const form = useForm<Schemas['NewKey']>({ name: '', role: 'runner' });
  const agentNames = useAgentNames().data ?? {};
  const [key, setKey] = useState<string>();
  const { role } = form.value;
  const create = () =>
    form.submit(async ({ name, grants, agents, teams }) => {
      const body = {
        name,
        role,
        grants: role === 'runner' ? grants : undefined,
        agents: role === 'admin' ? undefined : agents,
        teams: role === 'admin' ? undefined : teams,
      };
      setKey((await unwrap(api.POST('/v1/keys', { body }))).key);
      await cache.invalidateQueries();
    });
  if (key)
    return <ShownOnce title={form.value.name} advice={phrases.keys.copyNow} value={key} onClose={onClose} />;
  return (
    <FormDialog
      title={NEW_KEY}
      form={form}
      submit={phrases.general.create}
      onSubmit={create}
      onClose={onClose}
    >
      <TextField required data-autofocus label={phrases.general.name} field={form.at('name')} />
      <ChoiceField
        required
        label={phrases.general.role}
        options={ROLE_NAMES}
        description={ROLE_RIGHTS[role]}
        field={form.at('role')}
      />
      {role === 'runner' && (
        <ListField
          label={phrases.keys.mayAlso}
          placeholder={phrases.general.none}
          options={GRANT_NAMES}
          field={form.at('grants')}
        />
      )}
      {role !== 'admin' && (
        <ListField
          label={phrases.keys.limitToAgents}
          placeholder={phrases.general.all}
          options={agentNames}
          field={form.at('agents')}
        />
      )}
      {role !== 'admin' && <TeamsField field={form.at('teams')} />}
    </FormDialog>
  );
}

export function KeysPage() {
  const keys = useQuery({ queryKey: ['keys'], queryFn: () => unwrap(api.GET('/v1/keys')) });
  const [isAdding, adding] = useDisclosure();
  const revoke = useChange((id: string) => unwrap(api.DELETE('/v1/keys/{id}', byId(id))));
  const askToRevoke = ({ id, name }: Schemas['Key']) =>
    ask({
      title: phrases.keys.revokeQuestion(name),
      text: phrases.keys.revokeWarning,
      yes: phrases.general.revoke,
      onYes: () => revoke.mutate(id),
    });
  return (
    <Page
      title={phrases.general.keys}
      about={phrases.keys.intro}
      buttons={<NewButton onClick={adding.open}>{NEW_KEY}</NewButton>}
    >
      <Loaded query={keys}>
        {({ items }) => (
          <List
            items={items}
            empty={<Empty icon={KeyRound} title={phrases.keys.empty} />}
            columns={[
              [
                phrases.general.name,
                ({ name, grants }) => (
                  <NameCell name={name} note={grants?.map((grant) => GRANT_NAMES[grant]).join(' · ')} />
                ),
              ],
              [phrases.general.role, ({ role }) => <Badge color="gray">{ROLE_NAMES[role]}</Badge>],
              ...teamColumns(items),
              [phrases.general.agents, ({ agents }) => agents?.join(', ') ?? phrases.general.all],
              [phrases.general.created, ({ createdAt }) => formatTime(createdAt)],
              [
                '',
                (key) => (
                  <IconButton
                    icon={Trash2}
                    label={`${phrases.general.revoke}: ${key.name}`}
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
