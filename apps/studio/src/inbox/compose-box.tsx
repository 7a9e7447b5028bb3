import { Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { type KeyboardEvent, useSyncExternalStore } from 'react';
import { messageOf } from '../api/api';
import { ErrorAlert } from '../forms/form-frame';
import { phrases } from '../language/language';
import { draftNamed, type Send } from './draft';

interface Props {
  /** Names the draft, which outlasts a reload. */
  draftKey: string;
  label: string;
  button: string;
  isDisabled?: boolean;
  send: Send;
}

export function ComposeBox({ draftKey, label, button, isDisabled, send }: Props) {
  const draft = draftNamed(draftKey);
  const { text, sending, error } = useSyncExternalStore(draft.watch, () => draft.view);
  const submit = () => !isDisabled && draft.submit(send);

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
      {sending.map((one) => (
        <Text key={one.id} size="sm" c="dimmed" truncate>
          {phrases.inbox.sending(one.text)}
        </Text>
      ))}
      <Group align="end" wrap="nowrap" gap="xs">
        <Textarea
          autosize
          flex={1}
          maxRows={8}
          label={label}
          value={text}
          onChange={({ target }) => draft.type(target.value)}
          onKeyDown={sendOnEnter}
        />
        <Button flex="none" disabled={isDisabled || !text.trim()} onClick={submit}>
          {button}
        </Button>
      </Group>
      <ErrorAlert>{!!error && messageOf(error)}</ErrorAlert>
    </Stack>
  );
}
