import { Anchor } from '@mantine/core';
import { unwrap } from '@wakil/client';
import { Link, useLocation, useNavigate } from 'react-router';
import { openApi } from '../api/api';
import { keepSignIn } from '../api/sign-in';
import { FormFrame } from '../forms/form-frame';
import { TextField } from '../forms/inputs';
import { useForm } from '../forms/use-form';
import { phrases } from '../language/language';
import { EmailField, SignInFrame } from './sign-in-frame';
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
    <SignInFrame title={phrases.signIn.welcome} about={phrases.signIn.createFirstAdmin}>
      <FormFrame form={form} submit={phrases.signIn.createAccount} onSubmit={create}>
        <TextField required autoComplete="name" label={phrases.general.name} field={form.at('name')} />
        <EmailField field={form.at('email')} />
        <TextField
          required
          type="password"
          autoComplete="new-password"
          label={phrases.general.password}
          description={PASSWORD_RULE}
          field={form.at('password')}
        />
        {form.failure && (
          <Anchor component={Link} to="/" size="sm">
            {phrases.signIn.instead}
          </Anchor>
        )}
      </FormFrame>
    </SignInFrame>
  );
}
