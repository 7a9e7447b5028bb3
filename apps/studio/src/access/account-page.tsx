import { Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import { api } from '../api/api';
import { announce } from '../api/cache';
import { keepSignIn } from '../api/sign-in';
import { Page, Section } from '../controls/page';
import { Loaded } from '../controls/states';
import { FormFrame } from '../forms/form-frame';
import { TextField } from '../forms/inputs';
import { useForm } from '../forms/use-form';
import { phrases } from '../language/language';
import { PASSWORD_RULE, ROLE_NAMES, ROLE_RIGHTS } from './roles';

const BLANK = { current: '', password: '' };

export function AccountPage() {
  const account = useQuery({ queryKey: ['me'], queryFn: () => unwrap(api.GET('/v1/staff/me')) });
  const form = useForm(BLANK);
  const change = () =>
    form.submit(async (body) => {
      keepSignIn(await unwrap(api.POST('/v1/staff/me/password', { body })));
      form.set(BLANK);
      announce(phrases.general.saved);
    });
  return (
    <Page title={phrases.account.yourAccount}>
      <Loaded query={account}>
        {({ name, email, role, hasPassword }) => (
          <Stack maw={480}>
            <Section title={name} about={email}>
              <Text>
                <b>{ROLE_NAMES[role]}</b> · {ROLE_RIGHTS[role]}
              </Text>
            </Section>
            {hasPassword && (
              <Section title={phrases.general.password} about={phrases.account.changeSignsOut}>
                <FormFrame form={form} submit={phrases.account.changePassword} onSubmit={change}>
                  <TextField
                    required
                    type="password"
                    autoComplete="current-password"
                    label={phrases.account.currentPassword}
                    field={form.at('current')}
                  />
                  <TextField
                    required
                    type="password"
                    autoComplete="new-password"
                    label={phrases.account.newPassword}
                    description={PASSWORD_RULE}
                    field={form.at('password')}
                  />
                </FormFrame>
              </Section>
            )}
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
