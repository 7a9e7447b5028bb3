import { Anchor, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import { LockKeyhole, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { api, messageOf } from '../api/api';
import { useChange } from '../api/cache';
import { useSecrets } from '../api/lists';
import { AgentName } from '../controls/agent-name';
import { askToDelete, IconButton, NewButton } from '../controls/buttons';
import { List, NameCell } from '../controls/list';
import { Page } from '../controls/page';
import { Empty, Loaded } from '../controls/states';
import { formatTime } from '../language/formats';
import { phrases } from '../language/language';
import { MoveSecretButton } from '../teams/move-secret';
import { teamColumns } from '../teams/team-fields';
import { NEW_SECRET, SecretDialog, type SecretStart } from './secret-dialog';

const PLACES = {
  draft: phrases.general.draft,
  published: phrases.secrets.published,
  source: phrases.secrets.source,
};

function addressOf({ place, id, actionId }: Schemas['SecretUse']) {
  if (place === 'source') return `/knowledge/${id}/settings`;
  return actionId ? `/agents/${id}/actions/${actionId}` : `/agents/${id}/settings`;
}

const UserName = ({ place, id, actionId }: Schemas['SecretUse']) => (
  <>
    {place === 'source' ? id : <AgentName id={id} />}
    {actionId && ` / ${actionId}`}
  </>
);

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
  if (!places.size) return <Text c="dimmed">{phrases.secrets.notUsed}</Text>;
  return (
    <Stack gap={2}>
      {Array.from(places, ([address, uses]) => (
        <Text key={address} size="xs" c="dimmed">
          <Anchor component={Link} to={address} size="sm" mr={6}>
            {uses[0] && <UserName {...uses[0]} />}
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
    askToDelete(name, phrases.secrets.deleteWarning, () => remove.mutate(name));
  return (
    <Page
      title={phrases.general.secrets}
      about={phrases.secrets.intro}
      buttons={<NewButton onClick={() => setEditing({})}>{NEW_SECRET}</NewButton>}
    >
      <Loaded query={secrets}>
        {(items) => (
          <List
            items={items}
            empty={
              <Empty icon={LockKeyhole} title={phrases.secrets.empty} text={phrases.secrets.emptyHint} />
            }
            columns={[
              [phrases.general.name, ({ name, hosts }) => <NameCell name={name} note={hosts.join(', ')} />],
              ...teamColumns(items),
              [phrases.secrets.usedIn, ({ name }) => <Uses name={name} />],
              [phrases.general.updated, ({ updatedAt }) => formatTime(updatedAt)],
              [
                '',
                ({ name, hosts, revision, team }) => (
                  <>
                    <MoveSecretButton name={name} team={team} />
                    <IconButton
                      icon={Pencil}
                      label={`${phrases.secrets.replace}: ${name}`}
                      onClick={() => setEditing({ name, hosts, replaces: revision })}
                    />
                    <IconButton
                      icon={Trash2}
                      label={`${phrases.general.delete}: ${name}`}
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
