import { SegmentedControl } from '@mantine/core';
import { unwrap } from '@wakil/client';
import type { SecretValue } from '@wakil/contracts';
import { useContext, useState } from 'react';
import { api } from '../api/api';
import { cache } from '../api/cache';
import { readSecrets } from '../api/lists';
import { FormDialog } from '../forms/form-frame';
import { keepingOnly } from '../forms/hosts';
import { ListField, TextField } from '../forms/inputs';
import { requireNewId } from '../forms/name-fields';
import { useForm } from '../forms/use-form';
import { phrases } from '../language/language';
import { EditedTeam, TeamField } from '../teams/team-fields';
import { AwsFields, KeyField, OAuthFields, SnapFields } from './kind-fields';

export const NEW_SECRET = phrases.secrets.newSecret;

const BLANKS: Required<SecretValue> = {
  value: '',
  oauth: { tokenUrl: '', clientId: '', clientSecret: '' },
  snap: { clientId: '', privateKey: '', channelId: '' },
  aws: { accessKeyId: '', secretAccessKey: '' },
};

export interface SecretStart {
  kind?: keyof SecretValue;
  name?: string;
  hosts?: string[];
  /** The revision of the secret that is replaced. */
  replaces?: string;
}

export function SecretDialog({
  name = '',
  hosts = [],
  kind: firstKind = 'value',
  replaces,
  onClose,
}: SecretStart & { onClose: (saved?: string) => void }) {
  const form = useForm({ name, hosts, team: useContext(EditedTeam), ...BLANKS });
  const [kind, setKind] = useState(firstKind);
  const save = () =>
    form.submit(async ({ name, hosts, team, ...kinds }) => {
      requireNewId(name, replaces ? [] : (await readSecrets()).map((secret) => secret.name), {
        path: 'name',
      });
      await unwrap(
        api.PUT('/v1/secrets/{name}', {
          params: { path: { name }, query: { ifRevision: replaces ?? 'none' } },
          body: { hosts, team, [kind]: kinds[kind] },
        }),
      ).finally(() => cache.invalidateQueries({ queryKey: ['secrets'] }));
      onClose(name);
    });
  return (
    <FormDialog
      title={replaces ? name : NEW_SECRET}
      form={form}
      submit={phrases.general.save}
      onSubmit={save}
      onClose={() => onClose()}
    >
      {!replaces && (
        <TextField
          required
          code
          data-autofocus
          label={phrases.general.name}
          placeholder="SHOP_KEY"
          field={form.at('name')}
        />
      )}
      <SegmentedControl
        aria-label={phrases.general.type}
        value={kind}
        onChange={setKind}
        data={[
          { value: 'value', label: phrases.secrets.keyOrToken },
          { value: 'oauth', label: 'OAuth 2' },
          { value: 'snap', label: 'SNAP' },
          { value: 'aws', label: 'AWS' },
        ]}
      />
      {kind === 'value' && (
        <KeyField
          required
          label={phrases.general.value}
          description={phrases.secrets.valueHint}
          field={form.at('value')}
        />
      )}
      {kind === 'oauth' && <OAuthFields grant={form.at('oauth')} />}
      {kind === 'snap' && <SnapFields partner={form.at('snap')} />}
      {kind === 'aws' && <AwsFields aws={form.at('aws')} />}
      <ListField
        required
        label={phrases.secrets.hosts}
        placeholder="api.shop.example"
        field={keepingOnly('hostname', form.at('hosts'))}
        description={phrases.secrets.hostsHint}
      />
      {!replaces && <TeamField field={form.at('team')} />}
    </FormDialog>
  );
}
