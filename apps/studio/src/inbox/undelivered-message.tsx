import { Anchor, Badge, Button, Group, Paper, Stack, Text } from '@mantine/core';
import { type Schemas, unwrap } from '@wakil/client';
import { Link } from 'react-router';
import { api } from '../api/api';
import { useChange } from '../api/cache';
import { ChannelBadge } from '../channels/channel-badge';
import { ask } from '../controls/buttons';
import { formatExactTime } from '../language/formats';
import { phrases } from '../language/language';
import { wordCause } from '../language/wording';

const STATUSES = {
  retrying: {
    color: 'yellow',
    name: phrases.undelivered.retrying,
    meaning: phrases.undelivered.retryingMeans,
  },
  held: { color: 'yellow', name: phrases.undelivered.held, meaning: phrases.undelivered.heldMeans },
  failed: { color: 'red', name: phrases.undelivered.failed, meaning: phrases.undelivered.failedMeans },
  unknown: { color: 'red', name: phrases.undelivered.unknown, meaning: phrases.undelivered.unknownMeans },
};

interface Props {
  message: Schemas['UndeliveredMessage'];
  linksConversation: boolean;
}

export function UndeliveredMessage({ message, linksConversation }: Props) {
  const { id, agentId, agentName, conversationId, channel, status, text, time, reason } = message;
  const { color, name, meaning } = STATUSES[status];
  const params = { path: { agentId, id } };
  const resend = useChange(() =>
    unwrap(api.POST('/v1/channels/{agentId}/undelivered/{id}/resend', { params })),
  );
  const dismiss = useChange(() => unwrap(api.DELETE('/v1/channels/{agentId}/undelivered/{id}', { params })));
  const askToDismiss = () =>
    ask({
      title: phrases.undelivered.dismissQuestion,
      text: phrases.undelivered.dismissWarning,
      yes: phrases.undelivered.dismiss,
      onYes: () => dismiss.mutate(),
    });
  return (
    <Paper component="article" withBorder p="lg">
      <Stack gap="xs">
        <Group gap="xs">
          <Badge color={color}>{name}</Badge>
          <ChannelBadge channel={channel} />
          <Text size="xs" c="dimmed">
            {agentName} · {formatExactTime(time)}
          </Text>
        </Group>
        <Text fw={500} className="wraps">
          {text || '…'}
        </Text>
        <Text>{meaning}</Text>
        <Text size="xs" c="dimmed" className="wraps">
          {wordCause(reason)}
        </Text>
        <Group gap="xs">
          {status !== 'held' && (
            <Button size="xs" loading={resend.isPending} onClick={() => resend.mutate()}>
              {status === 'retrying' ? phrases.undelivered.tryNow : phrases.undelivered.resend}
            </Button>
          )}
          <Button size="xs" variant="default" loading={dismiss.isPending} onClick={askToDismiss}>
            {phrases.undelivered.dismiss}
          </Button>
          {linksConversation && conversationId && (
            <Anchor component={Link} to={`/inbox/${agentId}/${conversationId}`} size="sm">
              {phrases.general.conversation}
            </Anchor>
          )}
        </Group>
      </Stack>
    </Paper>
  );
}
