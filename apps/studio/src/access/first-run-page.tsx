import { Anchor } from '@mantine/core';
import { unwrap } from '@wakil/client';
import { Link, useLocation, useNavigate } from 'react-router';
import { openApi } from '../api/api';
import { keepSignIn } from '../api/sign-in';
import { FormFrame } from '../forms/form-frame';
import { TextField } from '../forms/inputs';
import { useForm } from '../forms/use-form';
import { t } from '../language/language';
import { WORDS } from '../language/words';
import { Door } from './door';
import { PASSWORD_RULE } from './roles';

export function FirstRunPage() {
  const code = useLocation().hash.slice(1);
  const navigate = useNavigate();
  const form = useForm({ name: '', email: '', password: '' });
  const create = () =>
    form.submit(async (person) => {
      keepSignIn(await unwrap(openApi.POST('/v1/staff/first-run', { body: { ...person, code } })));
      await navigate('/', { replace: true });
    });
  return (
    <Door
      title={t('Welcome to Wakil', 'Selamat datang di Wakil', 'Wakilへようこそ')}
      about={t(
        'Create the first admin account. This link works once.',
        'Buat akun admin pertama. Tautan ini hanya berlaku sekali.',
        '最初の管理者アカウントを作成します。このリンクは一度だけ使えます。',
      )}
    >
      <FormFrame form={form} submit={t('Create account', 'Buat akun', 'アカウントを作成')} onSubmit={create}>
        <TextField required autoComplete="name" label={WORDS.name} field={form.at('name')} />
        <TextField
          required
          type="email"
          autoComplete="username"
          label={WORDS.email}
          field={form.at('email')}
        />
        <TextField
          required
          type="password"
          autoComplete="new-password"
          label={WORDS.password}
          description={PASSWORD_RULE}
          field={form.at('password')}
        />
        {form.failure && (
          <Anchor component={Link} to="/" size="sm">
            {t('Sign in instead', 'Masuk saja', 'サインインする')}
          </Anchor>
        )}
      </FormFrame>
    </Door>
  );
}
