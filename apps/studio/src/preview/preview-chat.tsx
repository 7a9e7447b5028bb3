import { Alert, Box, Button, Group, Stack, Text } from '@mantine/core';
import { Play, RotateCcw } from 'lucide-react';
import { FaultList } from '../agents/fault-list';
import { useDraft } from '../agents/use-draft';
import { ChatBox } from '../chat/chat-box';
import { Trouble } from '../forms/form-frame';
import { t } from '../language/language';
import type { Preview } from './use-preview';

export function PreviewChat({
  preview: { messages, failure, busy, expectsSecret, actions, start },
}: {
  preview: Preview;
}) {
  const draft = useDraft();
  if (!messages)
    return (
      <Stack p="lg" my="auto">
        <Text c="dimmed" ta="center">
          {t(
            'Chat with the draft, which is saved first. Reads call your API. Writes and page functions are only simulated.',
            'Mengobrol dengan draf, yang disimpan lebih dulu. Pembacaan memanggil API Anda. Penulisan dan fungsi halaman hanya disimulasikan.',
            '下書きを保存してチャットを試します。読み取りは実際にAPIを呼び出し、書き込みとページ関数は模擬実行します。',
          )}
        </Text>
        <Button variant="light" mx="auto" leftSection={<Play />} loading={busy} onClick={start}>
          {t('Start the preview', 'Mulai pratinjau', 'プレビューを開始')}
        </Button>
        {failure && draft.agent.faults.length ? (
          <Alert color="red" p="sm">
            <FaultList draft={draft} />
          </Alert>
        ) : (
          <Trouble>{failure}</Trouble>
        )}
      </Stack>
    );
  return (
    <>
      <Group justify="end" px="xs" pt={6}>
        <Button
          size="compact-sm"
          variant="subtle"
          leftSection={<RotateCcw />}
          disabled={busy}
          onClick={start}
        >
          {t('Start again', 'Mulai lagi', '最初から')}
        </Button>
      </Group>
      {failure && (
        <Box px="sm" pt={6}>
          <Trouble>{failure}</Trouble>
        </Box>
      )}
      <ChatBox
        messages={messages}
        language={draft.agent.value.language ?? 'en'}
        busy={busy}
        expectsSecret={expectsSecret}
        actions={actions}
      />
    </>
  );
}
