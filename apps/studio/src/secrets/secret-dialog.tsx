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
import { t } from '../language/language';
import { WORDS } from '../language/words';

export const NEW_SECRET = t('New secret', 'Rahasia baru', '新しいシークレット');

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
      submit={WORDS.save}
      onSubmit={save}
      onClose={() => onClose()}
    >
      {!replaces && (
        <TextField
          required
          code
          data-autofocus
          label={WORDS.name}
          placeholder="SHOP_KEY"
          field={form.at('name')}
        />
      )}
      <SegmentedControl
        aria-label={WORDS.type}
        value={kind}
        onChange={setKind}
        data={[
          { value: 'value', label: t('Key or token', 'Kunci atau token', 'キー・トークン') },
          { value: 'oauth', label: 'OAuth 2' },
        ]}
      />
      {kind === 'value' ? (
        <TextField
          required
          type="password"
          autoComplete="new-password"
          label={WORDS.value}
          field={form.at('value')}
          description={t(
            'Stored encrypted, and never shown again.',
            'Disimpan terenkripsi dan tidak pernah ditampilkan lagi.',
            '暗号化して保存され、再表示されません。',
          )}
        />
      ) : (
        <>
          <TextField
            required
            code
            label={t('Token URL', 'URL token', 'トークンURL')}
            field={grant.at('tokenUrl')}
          />
          <div className="pair">
            <TextField
              required
              label={t('Client ID', 'ID klien', 'クライアントID')}
              field={grant.at('clientId')}
            />
            <TextField
              required
              type="password"
              autoComplete="new-password"
              label={t('Client secret', 'Rahasia klien', 'クライアントシークレット')}
              field={grant.at('clientSecret')}
            />
            <TextField label={t('Scopes', 'Cakupan', 'スコープ')} field={grant.at('scope')} />
            <TextField label={t('Audience', 'Audiens', 'オーディエンス')} field={grant.at('audience')} />
          </div>
          <ChoiceField
            label={t('Send the credentials in', 'Kirim kredensial di', '認証情報の送信場所')}
            fallback="basic"
            options={{
              basic: t('A Basic header', 'Header Basic', 'Basicヘッダー'),
              body: t('The body', 'Isi permintaan', 'ボディ'),
            }}
            field={grant.at('clientAuth')}
          />
        </>
      )}
      <ListField
        required
        label={t('Hosts', 'Host', 'ホスト')}
        placeholder="api.shop.example"
        field={keepingOnly('hostname', form.at('hosts'))}
        description={t(
          'It is sent to these hosts and no others.',
          'Hanya dikirim ke host ini.',
          'これらのホストにのみ送信されます。',
        )}
      />
    </FormDialog>
  );
}
