import { Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useSecrets } from '../api/lists';
import { AddButton } from '../controls/buttons';
import { partOf } from '../forms/hosts';
import { ChoiceField, type InputProps } from '../forms/inputs';
import { NEW_SECRET, SecretDialog } from './secret-dialog';

/** Stores a secret for the host of `url`, without leaving the form that needs it. */
export function NewSecretButton({ url = '', onSaved }: { url?: string; onSaved?: (name: string) => void }) {
  const [isOpen, dialog] = useDisclosure();
  const host = partOf(url, 'hostname');
  function close(saved?: string) {
    dialog.close();
    if (saved) onSaved?.(saved);
  }
  return (
    <>
      <AddButton onClick={dialog.open}>{NEW_SECRET}</AddButton>
      {isOpen && <SecretDialog hosts={host ? [host] : []} onClose={close} />}
    </>
  );
}

export function SecretField({ url, ...input }: InputProps<string> & { url?: string }) {
  const names = useSecrets().data?.map(({ name }) => name) ?? [];
  return (
    <Stack gap={4}>
      <ChoiceField options={names} {...input} />
      <NewSecretButton url={url} onSaved={(name) => input.field.set(name)} />
    </Stack>
  );
}
