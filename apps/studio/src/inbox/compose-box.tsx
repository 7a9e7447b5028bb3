import { Button, Group, Stack, Textarea } from '@mantine/core';
import { useSessionStorage } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import type { KeyboardEvent } from 'react';
import { messageOf } from '../api/api';
import { cache } from '../api/cache';
import { ErrorAlert } from '../forms/form-frame';

interface Props {
  /** Names the draft, which outlasts a reload. */
  draftKey: string;
  label: string;
  button: string;
  isDisabled?: boolean;
  /** `id` stays the same until the text has been sent, so that trying again cannot send it twice. */
  send: (text: string, id: string) => Promise<unknown>;
}

const newDraft = () => ({ id: crypto.getRandomValues(new Uint32Array(3)).join('-'), text: '' });

export function ComposeBox({ draftKey, label, button, isDisabled, send }: Props) {
  const [draft, setDraft] = useSessionStorage({
    key: draftKey,
    defaultValue: newDraft(),
    getInitialValueInEffect: false,
  });
  const sending = useMutation({
    mutationFn: ({ text, id }: typeof draft) => send(text, id),
    onSuccess: () => setDraft(newDraft()),
    onSettled: () => cache.invalidateQueries(),
  });
  const canSend = !isDisabled && !!draft.text.trim() && !sending.isPending;
  const submit = () => canSend && sending.mutate(draft);

  // Enter also ends a word in Japanese input, and must not send then. Safari says so only by the key's code.
  function sendOnEnter(event: KeyboardEvent) {
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing || event.keyCode === 229)
      return;
    event.preventDefault();
    submit();
  }
  return (
    <Stack gap="xs">
      <Group align="end" wrap="nowrap" gap="xs">
        <Textarea
          autosize
          flex={1}
          maxRows={8}
          label={label}
          value={draft.text}
          readOnly={sending.isPending}
          onChange={({ target }) => setDraft({ ...draft, text: target.value })}
          onKeyDown={sendOnEnter}
        />
        <Button flex="none" disabled={!canSend} onClick={submit}>
          {button}
        </Button>
      </Group>
      <ErrorAlert>{sending.error && messageOf(sending.error)}</ErrorAlert>
    </Stack>
  );
}
