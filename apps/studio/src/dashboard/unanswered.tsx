import { Anchor, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import { Link } from 'react-router';
import { api } from '../api/api';
import { Section } from '../controls/page';
import { Loaded } from '../controls/states';
import { formatTime } from '../language/formats';
import { phrases } from '../language/language';

const LATEST = 20;

async function readLatest(agentIds: string[]) {
  const pages = await Promise.all(
    agentIds.map(async (agentId) => {
      const { items } = await unwrap(
        api.GET('/v1/conversations/{agentId}/unanswered', {
          params: { path: { agentId }, query: { limit: LATEST } },
        }),
      );
      return items.map((item) => ({ ...item, agentId }));
    }),
  );
  return pages
    .flat()
    .sort((one, other) => other.time.localeCompare(one.time))
    .slice(0, LATEST);
}

export function Unanswered({ agentIds }: { agentIds: string[] }) {
  const questions = useQuery({ queryKey: ['unanswered', agentIds], queryFn: () => readLatest(agentIds) });
  return (
    <Section title={phrases.dashboard.unanswered} about={phrases.dashboard.unansweredHint}>
      <Loaded query={questions}>
        {(items) => (
          <Stack gap="xs">
            {items.map(({ id, agentId, conversationId, text, time }) => (
              <Group key={id} justify="space-between" wrap="nowrap">
                <Anchor
                  component={Link}
                  to={`/conversations/${agentId}/${conversationId}`}
                  size="sm"
                  truncate
                >
                  {text}
                </Anchor>
                <Text size="xs" c="dimmed" flex="none">
                  {agentId} · {formatTime(time)}
                </Text>
              </Group>
            ))}
            {!items.length && <Text c="dimmed">{phrases.dashboard.noUnanswered}</Text>}
          </Stack>
        )}
      </Loaded>
    </Section>
  );
}
