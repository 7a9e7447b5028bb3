import { useDisclosure } from '@mantine/hooks';
import { type Schemas, unwrap } from '@wakil/client';
import { Users } from 'lucide-react';
import { api } from '../api/api';
import { cache } from '../api/cache';
import { useSignIn } from '../api/sign-in';
import { IconButton } from '../controls/buttons';
import { FormDialog } from '../forms/form-frame';
import { useForm } from '../forms/use-form';
import { phrases } from '../language/language';
import { TeamField } from './team-fields';

type Secret = Pick<Schemas['Secret'], 'name' | 'team'>;

function MoveDialog({ name, team, onClose }: Secret & { onClose: () => void }) {
  const form = useForm({ team });
  const move = () =>
    form.submit(async (body) => {
      await unwrap(api.PUT('/v1/secrets/{name}/team', { params: { path: { name } }, body }));
      await cache.invalidateQueries();
      onClose();
    });
  return (
    <FormDialog title={name} form={form} submit={phrases.general.save} onSubmit={move} onClose={onClose}>
      <TeamField field={form.at('team')} />
    </FormDialog>
  );
}

export function MoveSecretButton(secret: Secret) {
  const [isOpen, dialog] = useDisclosure();
  if (useSignIn()?.account.teams?.length === 1) return null;
  return (
    <>
      <IconButton icon={Users} label={`${phrases.teams.move}: ${secret.name}`} onClick={dialog.open} />
      {isOpen && <MoveDialog {...secret} onClose={dialog.close} />}
    </>
  );
}
