import { Button, Modal, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import type { TranscriptPath } from '@wakil/contracts';
import { withLongNumbersAsText } from '@wakil/json';
import { api } from '../api/api';
import { Snippet } from '../controls/buttons';
import { Loaded } from '../controls/states';
import { phrases } from '../language/language';

function TestFileView(path: TranscriptPath) {
  const yaml = useQuery({
    queryKey: ['test of', path],
    // Its pseudonyms are new at each reading, and must not change while they are being checked.
    staleTime: Infinity,
    gcTime: 0,
    async queryFn() {
      const file = await unwrap(
        api.GET('/v1/conversations/{agentId}/transcripts/{id}/test', { params: { path } }),
      );
      return (await import('js-yaml')).dump(withLongNumbersAsText(file));
    },
  });
  return (
    <Loaded query={yaml}>
      {(text) => (
        <Stack>
          <Text c="dimmed">{phrases.conversations.testHint}</Text>
          <Button
            component="a"
            w="fit-content"
            download={`${path.agentId}-${path.id.slice(-8)}.yaml`}
            href={`data:application/yaml;charset=utf-8,${encodeURIComponent(text)}`}
          >
            {phrases.conversations.download}
          </Button>
          <Snippet text={text} />
        </Stack>
      )}
    </Loaded>
  );
}

export function SaveAsTest(path: TranscriptPath) {
  const [isOpen, dialog] = useDisclosure();
  return (
    <>
      <Button variant="default" onClick={dialog.open}>
        {phrases.conversations.saveAsTest}
      </Button>
      {isOpen && (
        <Modal opened size="lg" title={phrases.conversations.saveAsTest} onClose={dialog.close}>
          <TestFileView {...path} />
        </Modal>
      )}
    </>
  );
}
