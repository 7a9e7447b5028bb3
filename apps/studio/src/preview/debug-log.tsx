import { Badge, Group, Stack, Text } from '@mantine/core';
import type { DebugEntry } from '@wakil/contracts';
import { JsonTree } from '../calls/json-tree';
import { useDraft } from '../draft/use-draft';
import { TypeIcon } from '../flow/node-card';
import { ErrorAlert } from '../forms/form-frame';
import { formatCount, formatDuration } from '../language/formats';
import { phrases } from '../language/language';
import { wordFault } from '../language/wording';
import { RunBadge } from '../runs/run-badge';
import { isSimulated } from './simulated';

const ROUTED_BY = phrases.routedBy;

function Entry({ entry }: { entry: DebugEntry }) {
  const { agent } = useDraft();
  switch (entry.kind) {
    case 'node':
      return (
        <Group gap="xs">
          <TypeIcon type={entry.type} />
          <Text fw={600}>{entry.nodeId}</Text>
        </Group>
      );
    case 'call':
      return (
        <>
          <Text className="code">→ {entry.actionId}</Text>
          <JsonTree value={entry.args} />
        </>
      );
    case 'result':
      return (
        <>
          <Group gap="xs">
            <Text className="code">← {entry.actionId}</Text>
            <RunBadge {...entry} />
            {isSimulated(agent.value, entry.actionId) && (
              <Badge color="yellow">{phrases.preview.simulated}</Badge>
            )}
          </Group>
          <ErrorAlert>{entry.error && wordFault(entry.error)}</ErrorAlert>
          {entry.result !== undefined && <JsonTree value={entry.result} />}
        </>
      );
    case 'route':
      return (
        <Text>
          → {entry.route ? (entry.label ?? phrases.flow.route(entry.route)) : phrases.preview.noRoute}{' '}
          <Text span size="xs" c="dimmed">
            {ROUTED_BY[entry.by]}
          </Text>
        </Text>
      );
    case 'model':
      return (
        <Text size="xs" c="dimmed">
          {entry.model} · {formatCount(entry.inputTokens)} → {formatCount(entry.outputTokens)}{' '}
          {phrases.preview.tokens} · {formatDuration(entry.durationMs)}
        </Text>
      );
    case 'error':
      return <ErrorAlert>{wordFault(entry.error)}</ErrorAlert>;
  }
}

export function DebugLog({ entries }: { entries: DebugEntry[] }) {
  if (!entries.length)
    return (
      <Text c="dimmed" ta="center" p="lg" my="auto">
        {phrases.preview.debugHint}
      </Text>
    );
  return (
    <Stack p="md" gap="xs">
      {entries.map((entry, index) => (
        <Stack key={index} gap={4} pl={entry.kind === 'node' ? 0 : 38}>
          <Entry entry={entry} />
        </Stack>
      ))}
    </Stack>
  );
}
