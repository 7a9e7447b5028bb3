import { Badge, Stack, Text, Title } from '@mantine/core';
import { type Schemas, unwrap } from '@wakil/client';
import { CHANNEL_NAMES, type ConversationData } from '@wakil/contracts';
import { api } from '../api/api';
import { useActorName } from '../api/lists';
import { AgentName } from '../controls/agent-name';
import { type Column, NameCell, PagedList } from '../controls/list';
import { Page } from '../controls/page';
import { useAddress } from '../controls/use-address';
import { formatExactTime } from '../language/formats';
import { phrases } from '../language/language';
import { wordFault } from '../language/wording';
import { AgentFilter, Filters } from './filters';

type Entry = Schemas['ListedEntry'];

const KINDS = {
  'wakil.conversation.node_failed': phrases.flow.nodeFailures,
  'wakil.conversation.model_failed': phrases.models.failures,
  'wakil.conversation.id_refused': phrases.models.refusedIds,
};

const DELIVERY_KINDS = {
  'wakil.conversation.undelivered': phrases.undelivered.logged,
  'wakil.conversation.resent': phrases.undelivered.loggedResent,
  'wakil.conversation.dismissed': phrases.undelivered.loggedDismissed,
};

const dataOf = ({ data }: Entry) => data as unknown as ConversationData;
const detailOf = ({ detail, reason }: Entry) => detail && wordFault({ message: detail, reason });

function When({ entry }: { entry: Entry }) {
  const { agentId, agentVersion, id } = dataOf(entry);
  const name = formatExactTime(entry.time);
  if (agentVersion)
    return <NameCell to={`/conversations/${agentId}/${id}`} name={name} note={<AgentName id={agentId} />} />;
  return (
    <NameCell
      name={name}
      note={
        <>
          <AgentName id={agentId} /> · {phrases.general.preview}
        </>
      }
    />
  );
}

function Cause({ entry }: { entry: Entry }) {
  const { nodeId, errorCode, model, answeredBy } = dataOf(entry);
  return (
    <>
      <Text className="wraps">{detailOf(entry) ?? errorCode}</Text>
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

function Delivery({ entry }: { entry: Entry }) {
  const { channel, actor } = dataOf(entry);
  const nameOf = useActorName();
  const facts = [
    channel && !entry.detail?.includes(CHANNEL_NAMES[channel]) && CHANNEL_NAMES[channel],
    actor && nameOf(actor),
    detailOf(entry),
  ];
  return <Text className="wraps">{facts.filter(Boolean).join(' · ')}</Text>;
}

const DELIVERY_COLUMNS: Column<Entry>[] = [
  [phrases.models.when, (entry) => <When entry={entry} />],
  [phrases.undelivered.details, (entry) => <Delivery entry={entry} />],
];

/** `subject` is a conversation's id. */
interface Filter {
  agentId?: string;
  subject?: string;
}

const sectionsOf = (kinds: Record<string, string>, columns: Column<Entry>[], filter: Filter) =>
  Object.entries(kinds).map(([type, title]) => (
    <Stack key={type} component="section" aria-label={title} gap="xs">
      <Title order={2}>{title}</Title>
      <PagedList
        queryKey={['entries', type, filter]}
        read={(cursor) =>
          unwrap(api.GET('/v1/audit/entries', { params: { query: { ...filter, type, cursor, limit: 10 } } }))
        }
        columns={columns}
        empty={<Text c="dimmed">{phrases.general.none}</Text>}
      />
    </Stack>
  ));

/** What went wrong with nodes and models. A visitor is not told the cause. */
export const ChatFaults = (filter: Filter) => sectionsOf(KINDS, COLUMNS, filter);

/** The messages that did not reach LINE or WhatsApp, and what operators did about them. */
export const DeliveryLog = (filter: Filter) => sectionsOf(DELIVERY_KINDS, DELIVERY_COLUMNS, filter);

export function ChatFaultsPage() {
  const [{ agentId }, change] = useAddress<'agentId'>();
  return (
    <Page title={phrases.models.faults} about={phrases.models.faultsHint}>
      <Filters>
        <AgentFilter value={agentId} onChange={(id) => change({ agentId: id })} />
      </Filters>
      <Stack gap="xl">
        <ChatFaults agentId={agentId} />
        <DeliveryLog agentId={agentId} />
      </Stack>
    </Page>
  );
}
