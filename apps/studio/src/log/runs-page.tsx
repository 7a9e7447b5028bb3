import { Badge, Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type paths, type Schemas, unwrap } from '@wakil/client';
import { ListChecks } from 'lucide-react';
import { Link, useNavigate } from 'react-router';
import { api } from '../api/api';
import { readMonthsFigures } from '../api/lists';
import { AgentName } from '../controls/agent-name';
import { type Column, NameCell, PagedList } from '../controls/list';
import { Page } from '../controls/page';
import { TIME_ZONE } from '../controls/period';
import { Empty } from '../controls/states';
import { useAddress } from '../controls/use-address';
import { formatDuration, formatExactTime } from '../language/formats';
import { phrases } from '../language/language';
import { RUN_OUTCOME_NAMES, RunBadge } from '../runs/run-badge';
import { AgentFilter, ChoiceFilter, Filters, SessionFilter, TypedFilter, VisitorLink } from './filters';

type RunQuery = NonNullable<paths['/v1/audit/runs']['get']['parameters']['query']>;

const PREVIEW_CHOICES = { false: phrases.runs.withoutPreviews, true: phrases.runs.onlyPreviews };

export const typeName = (type: string) =>
  (phrases.actionTypes as Partial<Record<string, string>>)[type] ?? type;

export const RUN_COLUMNS: Column<Schemas['RunData']>[] = [
  [
    phrases.general.action,
    ({ id, actionName, type }) => <NameCell to={`/runs/${id}`} name={actionName} note={typeName(type)} />,
  ],
  [phrases.general.status, (run) => <RunBadge {...run} />],
  [phrases.general.duration, ({ durationMs }) => formatDuration(durationMs)],
  [phrases.general.started, ({ startedAt }) => formatExactTime(startedAt)],
];

export const readRuns = (query: RunQuery) => unwrap(api.GET('/v1/audit/runs', { params: { query } }));

/** The address holds times as they were typed, in the reader's own zone. */
const instantOf = (local?: string) =>
  local && !isNaN(Date.parse(local)) ? new Date(local).toISOString() : local;

function useActionIds(agentId?: string) {
  const { data } = useQuery({
    queryKey: ['logged actions', agentId],
    queryFn: () => readMonthsFigures(agentId),
  });
  return data?.actions.map(({ actionId }) => actionId) ?? [];
}

export function RunsPage() {
  const [{ agentId, actionId, type, status, outcome, preview, sessionId, from, to }, change] =
    useAddress<keyof RunQuery>();
  const query = {
    agentId,
    actionId,
    type,
    status,
    outcome,
    preview,
    sessionId,
    from: instantOf(from),
    to: instantOf(to),
  } as RunQuery;
  const navigate = useNavigate();
  const isFiltered = Object.values(query).some(Boolean);
  return (
    <Page
      title={phrases.general.runs}
      about={phrases.dashboard.zone(TIME_ZONE)}
      buttons={
        isFiltered && (
          <Button variant="subtle" component={Link} to="/runs">
            {phrases.runs.clearFilters}
          </Button>
        )
      }
    >
      <Filters>
        <AgentFilter value={agentId} onChange={(id) => change({ agentId: id, actionId: null })} />
        <ChoiceFilter
          label={phrases.general.action}
          options={useActionIds(agentId)}
          value={actionId}
          onChange={(id) => change({ actionId: id })}
        />
        <ChoiceFilter
          label={phrases.general.type}
          options={phrases.actionTypes}
          value={type}
          onChange={(chosen) => change({ type: chosen })}
        />
        <ChoiceFilter
          label={phrases.conversations.outcome}
          options={RUN_OUTCOME_NAMES}
          value={outcome}
          onChange={(chosen) => change({ outcome: chosen, status: null })}
        />
        <ChoiceFilter
          label={phrases.runs.previews}
          placeholder={phrases.runs.withPreviews}
          options={PREVIEW_CHOICES}
          value={preview}
          onChange={(chosen) => change({ preview: chosen })}
        />
        <SessionFilter
          label={phrases.general.visitor}
          value={sessionId}
          onChange={(id) => change({ sessionId: id })}
        />
        <TypedFilter
          type="datetime-local"
          label={phrases.runs.from}
          value={from}
          onChange={(time) => change({ from: time })}
        />
        <TypedFilter
          type="datetime-local"
          label={phrases.runs.until}
          value={to}
          onChange={(time) => change({ to: time })}
        />
        <TypedFilter
          label={phrases.runs.reference}
          placeholder={phrases.runs.referenceHint}
          onChange={(id) => id && void navigate(`/runs/${encodeURIComponent(id)}`)}
        />
      </Filters>
      <PagedList
        queryKey={['runs', query]}
        read={(cursor) => readRuns({ ...query, cursor })}
        empty={
          <Empty
            icon={ListChecks}
            title={isFiltered ? phrases.runs.noRunMatches : phrases.runs.empty}
            text={phrases.runs.emptyHint}
          />
        }
        columns={RUN_COLUMNS.toSpliced(
          2,
          0,
          [phrases.general.agent, (run) => <AgentName id={run.agentId} />],
          [
            phrases.general.visitor,
            (run) =>
              run.agentVersion ? (
                <VisitorLink sessionId={run.sessionId} />
              ) : (
                <Badge color="gray">{phrases.general.preview}</Badge>
              ),
          ],
        )}
      />
    </Page>
  );
}
