import { Alert, Button, Divider, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import { useLocation } from 'react-router';
import { openApi } from '../api/api';
import { keepSignIn } from '../api/sign-in';
import { FormFrame } from '../forms/form-frame';
import { TextField } from '../forms/inputs';
import { useForm } from '../forms/use-form';
import { t } from '../language/language';
import { WORDS } from '../language/words';
import { Loaded } from '../shell/states';
import { Door } from './door';
import { startOidc } from './oidc-return-page';

const SIGN_IN = t('Sign in', 'Masuk', 'サインイン');

export function SignInForm({ email = '' }: { email?: string }) {
  const options = useQuery({
    queryKey: ['sign-in'],
    queryFn: () => unwrap(openApi.GET('/v1/staff/sign-in')),
  });
  const form = useForm({ email, password: '' });
  const { pathname, search } = useLocation();
  const signIn = () =>
    form.submit(async (body) => keepSignIn(await unwrap(openApi.POST('/v1/staff/sign-in', { body }))));
  return (
    <Loaded query={options}>
      {({ firstRun, oidc }) => (
        <Stack>
          {firstRun && (
            <Alert>
              {t(
                'There is no admin yet. To create one, open the link that Wakil printed when it started.',
                'Belum ada admin. Untuk membuatnya, buka tautan yang dicetak Wakil saat dijalankan.',
                '管理者がまだいません。Wakilの起動時に表示されたリンクを開いて作成してください。',
              )}
            </Alert>
          )}
          <FormFrame form={form} submit={SIGN_IN} onSubmit={signIn}>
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
              autoComplete="current-password"
              label={WORDS.password}
              field={form.at('password')}
            />
          </FormFrame>
          {oidc && (
            <>
              <Divider label={t('or', 'atau', 'または')} />
              <Button variant="default" onClick={() => void form.submit(() => startOidc(pathname + search))}>
                {t('Use single sign-on', 'Gunakan SSO', 'シングルサインオンを使う')}
              </Button>
            </>
          )}
        </Stack>
      )}
    </Loaded>
  );
}

export const SignInPage = () => (
  <Door title={SIGN_IN}>
    <SignInForm />
  </Door>
);
