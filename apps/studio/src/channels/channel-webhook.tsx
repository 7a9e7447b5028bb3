import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import { type ChannelType, webhookPathOf } from '@wakil/contracts';
import { CircleCheck, CircleX, Play } from 'lucide-react';
import { api, messageOf } from '../api/api';
import { AddressSnippet } from '../controls/address-snippet';
import { Snippet } from '../controls/buttons';
import { ErrorAlert } from '../forms/form-frame';
import { phrases } from '../language/language';
import { wordCause } from '../language/wording';

interface Props {
  agentId: string;
  type: ChannelType;
  /** Only just after it has been made. */
  verifyToken?: string;
}

/** What to enter at the platform, and the check of the published channel. */
export function ChannelWebhook({ agentId, type, verifyToken }: Props) {
  const check = useMutation({
    mutationFn: () =>
      unwrap(api.POST('/v1/channels/{agentId}/{type}/check', { params: { path: { agentId, type } } })),
  });
  const { data: result, error } = check;
  return (
    <>
      <Stack gap={4}>
        <Text fw={500}>{phrases.channels.webhook}</Text>
        <AddressSnippet textAt={(origin) => origin + webhookPathOf(agentId, type)} />
        <Text size="xs" c="dimmed">
          {type === 'line' ? phrases.channels.webhookAtLine : phrases.channels.webhookAtMeta}
        </Text>
      </Stack>
      {verifyToken && (
        <Stack gap={4}>
          <Text fw={500}>{phrases.channels.copyVerifyToken}</Text>
          <Snippet text={verifyToken} />
        </Stack>
      )}
      <Group gap="sm">
        <Button
          variant="light"
          leftSection={<Play />}
          loading={check.isPending}
          onClick={() => check.mutate()}
        >
          {phrases.channels.check}
        </Button>
        <Text size="xs" c="dimmed">
          {phrases.channels.checkHint}
        </Text>
      </Group>
      <ErrorAlert>{error && messageOf(error)}</ErrorAlert>
      {result && (
        <Alert
          role="status"
          p="sm"
          color={result.success ? 'teal' : 'red'}
          icon={result.success ? <CircleCheck /> : <CircleX />}
        >
          <Stack gap={2} className="wraps">
            {result.account !== undefined && <Text>{phrases.channels.tokenWorks(result.account)}</Text>}
            {result.faults.map(({ path, reason }) => (
              <Text key={path}>{wordCause(reason)}</Text>
            ))}
            {result.success && (
              <Text>
                {type === 'line' ? phrases.channels.lineSendsHere : phrases.channels.metaDoesNotTell}
              </Text>
            )}
          </Stack>
        </Alert>
      )}
    </>
  );
}
