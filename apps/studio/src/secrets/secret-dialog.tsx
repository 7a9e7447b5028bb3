import { SegmentedControl } from '@mantine/core';
import { type Schemas, unwrap } from '@wakil/client';
import { useState } from 'react';
import { api } from '../api/api';
import { cache } from '../api/cache';
import { readSecrets } from '../api/lists';
import { FormDialog } from '../forms/form-frame';
import { keepingOnly } from '../forms/hosts';
import { ChoiceField, ListField, TextField } from '../forms/inputs';
import { requireNewId } from '../forms/name-fields';
import { useForm } from '../forms/use-form';
import { phrases } from '../language/language';

export const NEW_SECRET = phrases.secrets.newSecret;

export interface SecretStart {
  name?: string;
  hosts?: string[];
  /** The revision of the secret that is replaced. */
  replaces?: string;
}

export function SecretDialog({
  name = '',
  hosts = [],
  replaces,
  onClose,
}: SecretStart & { onClose: (saved?: string) => void }) {
  const oauth: Schemas['OAuthGrant'] = { tokenUrl: '', clientId: '', clientSecret: '' };
  const form = useForm({ name, hosts, value: '', oauth });
  const [kind, setKind] = useState('value');
  const grant = form.at('oauth');
  const save = () =>
    form.submit(async ({ name, hosts, value, oauth }) => {
      requireNewId(name, replaces ? [] : (await readSecrets()).map((secret) => secret.name), {
        path: 'name',
      });
      await unwrap(
        api.PUT('/v1/secrets/{name}', {
          params: { path: { name }, query: { ifRevision: replaces ?? 'none' } },
          body: kind === 'value' ? { hosts, value } : { hosts, oauth },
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
        ]}
      />
      {kind === 'value' ? (
        <TextField
          required
          type="password"
          autoComplete="new-password"
          label={phrases.general.value}
          field={form.at('value')}
          description={phrases.secrets.valueHint}
        />
      ) : (
        <>
          <TextField required code label={phrases.secrets.tokenUrl} field={grant.at('tokenUrl')} />
          <div className="pair">
            <TextField required label={phrases.secrets.clientId} field={grant.at('clientId')} />
            <TextField
              required
              type="password"
              autoComplete="new-password"
              label={phrases.secrets.clientSecret}
              field={grant.at('clientSecret')}
            />
            <TextField label={phrases.secrets.scopes} field={grant.at('scope')} />
            <TextField label={phrases.general.audience} field={grant.at('audience')} />
          </div>
          <ChoiceField
            label={phrases.secrets.sendCredentialsIn}
            fallback="basic"
            options={{
              basic: phrases.secrets.basicHeader,
              body: phrases.secrets.body,
            }}
            field={grant.at('clientAuth')}
          />
        </>
      )}
      <ListField
        required
        label={phrases.secrets.hosts}
        placeholder="api.shop.example"
        field={keepingOnly('hostname', form.at('hosts'))}
        description={phrases.secrets.hostsHint}
      />
    </FormDialog>
  );
}
