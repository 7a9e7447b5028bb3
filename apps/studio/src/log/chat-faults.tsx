import { Badge, Stack, Text, Title } from '@mantine/core';
import { type Schemas, unwrap } from '@wakil/client';
import type { ConversationData } from '@wakil/contracts';
import { api } from '../api/api';
import { type Column, NameCell, PagedList } from '../controls/list';
import { Page } from '../controls/page';
import { useAddress } from '../controls/use-address';
import { sentence } from '../forms/field';
import { formatExactTime } from '../language/formats';
import { phrases } from '../language/language';
import { AgentFilter, Filters } from './filters';

type Entry = Schemas['ListedEntry'];

const KINDS = {
  'wakil.conversation.node_failed': phrases.flow.nodeFailures,
  'wakil.conversation.model_failed': phrases.models.failures,
  'wakil.conversation.id_refused': phrases.models.refusedIds,
};

const dataOf = ({ data }: Entry) => data as unknown as ConversationData;

function When({ entry }: { entry: Entry }) {
  const { agentId, agentVersion, id } = dataOf(entry);
  const name = formatExactTime(entry.time);
  if (agentVersion) return <NameCell to={`/conversations/${agentId}/${id}`} name={name} note={agentId} />;
  return <NameCell name={name} note={`${agentId} · ${phrases.general.preview}`} />;
}

function Cause({ entry }: { entry: Entry }) {
  const { nodeId, errorCode, model, answeredBy } = dataOf(entry);
  return (
    <>
      <Text className="wraps">{entry.detail ? sentence(entry.detail) : errorCode}</Text>
      <Text size="xs" c="dimmed">
        {[nodeId && phrases.flow.atNode(nodeId), errorCode, model].filter(Boolean).join(' · ')}
      </Text>
      {answeredBy && <Badge color="teal">{phrases.models.askedInstead(answeredBy)}</Badge>}
    </>
  );
}

const COLUMNS: Column<Entry>[] = [
  [phrases.models.when, (entry) => <When entry={entry} />],
  [phrases.models.cause, (entry) => <Cause entry={entry} />],
];

/** What went wrong with nodes and models. A visitor is not told the cause. `subject` is a conversation's id. */
export const ChatFaults = (filter: { agentId?: string; subject?: string }) =>
  Object.entries(KINDS).map(([type, title]) => (
    <Stack key={type} component="section" aria-label={title} gap="xs">
      <Title order={2}>{title}</Title>
      <PagedList
        queryKey={['entries', type, filter]}
        read={(cursor) =>
          unwrap(api.GET('/v1/audit/entries', { params: { query: { ...filter, type, cursor, limit: 10 } } }))
        }
        columns={COLUMNS}
        empty={<Text c="dimmed">{phrases.general.none}</Text>}
      />
    </Stack>
  ));

export function ChatFaultsPage() {
  const [{ agentId }, change] = useAddress<'agentId'>();
  return (
    <Page title={phrases.models.faults} about={phrases.models.faultsHint}>
      <Filters>
        <AgentFilter value={agentId} onChange={(id) => change({ agentId: id })} />
      </Filters>
      <Stack gap="xl">
        <ChatFaults agentId={agentId} />
      </Stack>
    </Page>
  );
}
