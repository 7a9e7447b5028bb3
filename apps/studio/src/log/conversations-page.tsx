import { Badge } from '@mantine/core';
import { type Schemas, unwrap } from '@wakil/client';
import { ACCOUNT_HEADER, CHANNEL_NAMES, type ConversationOutcome, SEARCH_HEADER } from '@wakil/contracts';
import { MessagesSquare } from 'lucide-react';
import { useState } from 'react';
import { api } from '../api/api';
import { useAgentNames } from '../api/lists';
import { useHasRole } from '../api/sign-in';
import { type Column, NameCell, PagedList } from '../controls/list';
import { Page } from '../controls/page';
import { TIME_ZONE } from '../controls/period';
import { Empty } from '../controls/states';
import { useAddress } from '../controls/use-address';
import { formatTime } from '../language/formats';
import { phrases } from '../language/language';
import {
  AccountFilter,
  AgentFilter,
  asHeader,
  ChoiceFilter,
  Filters,
  SessionFilter,
  TypedFilter,
  VisitorLink,
} from './filters';
import { OUTCOME_COLOURS, OUTCOME_NAMES, Ratings } from './outcomes';

type ListColumn = Column<Schemas['ListedConversation']>;

const VISITOR: ListColumn = [
  phrases.general.visitor,
  ({ sessionId }) => <VisitorLink sessionId={sessionId} />,
];

const columnsOf = (agentNames: Record<string, string>): ListColumn[] => [
  [
    phrases.conversations.firstMessage,
    ({ id, agentId, firstMessage = '', match }) => (
      <div className="wraps">
        <NameCell
          to={`/conversations/${agentId}/${id}`}
          name={firstMessage.trim() || '…'}
          note={match === firstMessage ? undefined : match}
        />
      </div>
    ),
  ],
  [phrases.general.agent, ({ agentId }) => agentNames[agentId] ?? agentId],
  [phrases.channels.channel, ({ channel }) => (channel ? CHANNEL_NAMES[channel] : phrases.channels.web)],
  [
    phrases.conversations.outcome,
    ({ outcome }) => (
      <Badge color={OUTCOME_COLOURS[outcome]} miw="max-content">
        {OUTCOME_NAMES[outcome]}
      </Badge>
    ),
  ],
  [phrases.conversations.ratings, (conversation) => <Ratings {...conversation} />],
  [phrases.general.started, ({ startedAt }) => formatTime(startedAt)],
  [phrases.general.updated, ({ updatedAt }) => formatTime(updatedAt)],
];

/** When a date, or a day after it, begins in the reader's zone. What is no date is left for the server to refuse. */
function startOf(date: string | undefined, daysLater = 0): string | undefined {
  const start = new Date(`${date ?? ''}T12:00`);
  if (isNaN(start.getTime())) return date;
  start.setDate(start.getDate() + daysLater);
  return new Date(start.setHours(0)).toISOString();
}

export function ConversationsPage() {
  const [{ agentId, outcome, sessionId, from, to }, change] = useAddress<
    'agentId' | 'outcome' | 'sessionId' | 'from' | 'to'
  >();
  const [account, setAccount] = useState<string | null>(null);
  const [search, setSearch] = useState<string | null>(null);
  const columns = columnsOf(useAgentNames().data ?? {});
  const readsRuns = useHasRole('auditor', 'builder');
  const query = {
    agentId,
    sessionId,
    outcome: outcome as ConversationOutcome | undefined,
    from: startOf(from),
    to: startOf(to, 1),
  };
  const header = { ...asHeader(ACCOUNT_HEADER, account), ...asHeader(SEARCH_HEADER, search) };
  const isFiltered = Object.values({ ...query, ...header }).some(Boolean);
  return (
    <Page title={phrases.general.conversations} about={phrases.dashboard.zone(TIME_ZONE)}>
      <Filters>
        <TypedFilter
          label={phrases.general.search}
          placeholder={phrases.conversations.searchHint}
          value={search ?? ''}
          onChange={setSearch}
        />
        <AgentFilter value={agentId} onChange={(id) => change({ agentId: id })} />
        <ChoiceFilter
          label={phrases.conversations.outcome}
          options={OUTCOME_NAMES}
          value={outcome}
          onChange={(chosen) => change({ outcome: chosen })}
        />
        <TypedFilter
          type="date"
          label={phrases.runs.from}
          value={from}
          onChange={(date) => change({ from: date })}
        />
        <TypedFilter
          type="date"
          label={phrases.runs.until}
          value={to}
          onChange={(date) => change({ to: date })}
        />
        <AccountFilter value={account ?? ''} onChange={setAccount} />
        {readsRuns && (
          <SessionFilter
            label={phrases.general.visitor}
            value={sessionId}
            onChange={(id) => change({ sessionId: id })}
          />
        )}
      </Filters>
      <PagedList
        queryKey={['conversations', query, header]}
        isSearch={!!search}
        read={(cursor) =>
          unwrap(api.GET('/v1/conversations', { params: { query: { ...query, cursor }, header } }))
        }
        empty={
          <Empty
            icon={MessagesSquare}
            title={isFiltered ? phrases.conversations.noneMatches : phrases.conversations.empty}
            text={phrases.conversations.emptyHint}
          />
        }
        columns={readsRuns ? [...columns, VISITOR] : columns}
      />
    </Page>
  );
}
