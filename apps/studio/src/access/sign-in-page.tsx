import { Alert, Button, Divider, Stack } from '@mantine/core';
import { unwrap } from '@wakil/client';
import { useLocation } from 'react-router';
import { openApi } from '../api/api';
import { keepSignIn } from '../api/sign-in';
import { useSignInOptions } from '../api/use-sign-in-options';
import { Loaded } from '../controls/states';
import { FormFrame } from '../forms/form-frame';
import { TextField } from '../forms/inputs';
import { useForm } from '../forms/use-form';
import { phrases } from '../language/language';
import { startOidc } from './oidc-return-page';
import { EmailField, SignInFrame } from './sign-in-frame';

const SIGN_IN = phrases.signIn.title;

export function SignInForm({ email = '' }: { email?: string }) {
  const options = useSignInOptions();
  const form = useForm({ email, password: '' });
  const { pathname, search } = useLocation();
  const signIn = () =>
    form.submit(async (body) => keepSignIn(await unwrap(openApi.POST('/v1/staff/sign-in', { body }))));
  return (
    <Loaded query={options}>
      {({ firstRun, oidc }) => (
        <Stack>
          {firstRun && <Alert>{phrases.signIn.noAdminYet}</Alert>}
          <FormFrame form={form} submit={SIGN_IN} onSubmit={signIn}>
            <EmailField field={form.at('email')} />
            <TextField
              required
              type="password"
              autoComplete="current-password"
              label={phrases.general.password}
              field={form.at('password')}
            />
          </FormFrame>
          {oidc && (
            <>
              <Divider label={phrases.signIn.or} />
              <Button variant="default" onClick={() => void form.submit(() => startOidc(pathname + search))}>
                {phrases.signIn.singleSignOn}
              </Button>
            </>
          )}
        </Stack>
      )}
    </Loaded>
  );
}

export const SignInPage = () => (
  <SignInFrame title={SIGN_IN}>
    <SignInForm />
  </SignInFrame>
);
