import { Button, Stack } from '@mantine/core';
import { unwrap } from '@wakil/client';
import { useEffect, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { messageOf, openApi } from '../api/api';
import { keepSignIn } from '../api/sign-in';
import { Loading } from '../controls/states';
import { ErrorAlert } from '../forms/form-frame';
import { phrases } from '../language/language';
import { SignInFrame } from './sign-in-frame';

const KEY = 'wakil.studio.oidc';

export async function startOidc(returnTo: string): Promise<void> {
  const { url, pending } = await unwrap(openApi.POST('/v1/staff/sign-in/oidc'));
  sessionStorage.setItem(KEY, JSON.stringify({ pending, returnTo }));
  location.assign(url);
}

async function finishOidc(): Promise<string> {
  const { pending = '', returnTo = '/' } = JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Partial<
    Record<string, string>
  >;
  sessionStorage.removeItem(KEY);
  keepSignIn(
    await unwrap(
      openApi.POST('/v1/staff/sign-in/oidc/finish', { body: { pending, query: location.search } }),
    ),
  );
  return returnTo;
}

export function OidcReturnPage() {
  const navigate = useNavigate();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    finishOidc().then(
      (to) => navigate(to, { replace: true }),
      (error: unknown) => setFailure(messageOf(error)),
    );
  }, []);
  return (
    <SignInFrame title={phrases.signIn.inProgress}>
      {failure ? (
        <Stack>
          <ErrorAlert>{failure}</ErrorAlert>
          <Button component={Link} to="/" variant="default">
            {phrases.signIn.startAgain}
          </Button>
        </Stack>
      ) : (
        <Loading />
      )}
    </SignInFrame>
  );
}
