import { Alert, Box, Button, Group, Stack, Text } from '@mantine/core';
import { findAction } from '@wakil/contracts';
import { Play, RotateCcw } from 'lucide-react';
import { ChatBox } from '../chat/chat-box';
import { Notice } from '../controls/notice';
import { FaultList } from '../draft/fault-list';
import { useDraft } from '../draft/use-draft';
import { ErrorAlert } from '../forms/form-frame';
import { phrases } from '../language/language';
import { ChannelSwitch } from './channel-switch';
import { MessengerChat } from './messenger/messenger-chat';
import { isSimulated } from './simulated';
import { StaffButtons } from './staff-buttons';
import type { Preview } from './use-preview';

export function PreviewChat({ preview }: { preview: Preview }) {
  const { channel, messages, entries, failure, busy, expectsSecret, actions, start, answer } = preview;
  const draft = useDraft();
  const language = draft.agent.value.language ?? 'en';
  if (!messages)
    return (
      <Stack p="lg" my="auto">
        <Text c="dimmed" ta="center">
          {phrases.preview.intro}
        </Text>
        <ChannelSwitch preview={preview} />
        <Button variant="light" mx="auto" leftSection={<Play />} loading={busy} onClick={start}>
          {phrases.preview.startPreview}
        </Button>
        {failure && draft.agent.faults.length ? (
          <Alert color="red" p="sm">
            <FaultList draft={draft} />
          </Alert>
        ) : (
          <ErrorAlert>{failure}</ErrorAlert>
        )}
      </Stack>
    );
  const agent = draft.agent.value;
  const called = new Set(entries.flatMap((entry) => (entry.kind === 'call' ? entry.actionId : [])));
  const simulated = [...called]
    .filter((id) => isSimulated(agent, id))
    .map((id) => findAction(agent, id)?.name);
  return (
    <>
      <Group justify="space-between" gap={4} px="xs" pt={6}>
        <ChannelSwitch preview={preview} />
        <Button
          size="compact-sm"
          variant="subtle"
          leftSection={<RotateCcw />}
          disabled={busy}
          onClick={start}
        >
          {phrases.preview.startAgain}
        </Button>
      </Group>
      {failure && (
        <Box px="sm" pt={6}>
          <ErrorAlert>{failure}</ErrorAlert>
        </Box>
      )}
      {simulated.length > 0 && (
        <Notice mx="sm" mt={6} flex="none">
          {phrases.preview.onlySimulated(simulated.join(', '))}
        </Notice>
      )}
      <StaffButtons messages={messages} busy={busy} onAnswer={answer} />
      {channel ? (
        <MessengerChat type={channel} language={language} preview={preview} />
      ) : (
        <ChatBox
          messages={messages}
          language={language}
          busy={busy}
          expectsSecret={expectsSecret}
          actions={actions}
        />
      )}
    </>
  );
}
