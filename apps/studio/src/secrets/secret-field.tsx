import { Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { FreeSecretNames } from '@wakil/placeholders';
import { useSecrets } from '../api/lists';
import { AddButton } from '../controls/buttons';
import { partOf } from '../forms/hosts';
import { ChoiceField, type InputProps } from '../forms/inputs';
import { NEW_SECRET, SecretDialog, type SecretStart } from './secret-dialog';

interface NewSecret {
  url?: string;
  /** The name that is suggested for it. */
  name?: string;
  kind?: SecretStart['kind'];
}

/** Stores a secret for the host of `url`, without leaving the form that needs it. */
export function NewSecretButton({
  url = '',
  name,
  kind,
  onSaved,
}: NewSecret & { onSaved?: (name: string) => void }) {
  const [isOpen, dialog] = useDisclosure();
  const host = partOf(url, 'hostname');
  function close(saved?: string) {
    dialog.close();
    if (saved) onSaved?.(saved);
  }
  return (
    <>
      <AddButton onClick={dialog.open}>{NEW_SECRET}</AddButton>
      {isOpen && <SecretDialog name={name} kind={kind} hosts={host ? [host] : []} onClose={close} />}
    </>
  );
}

export function SecretField({ url, name, kind, ...input }: InputProps<string> & NewSecret) {
  const names = useSecrets().data?.map((secret) => secret.name) ?? [];
  return (
    <Stack gap={4}>
      <ChoiceField options={names} {...input} />
      <NewSecretButton
        url={url}
        kind={kind}
        name={name && new FreeSecretNames(names).claim(name)}
        onSaved={(saved) => input.field.set(saved)}
      />
    </Stack>
  );
}
