import { Paper, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import { ChartColumn } from 'lucide-react';
import { api } from '../api/api';
import { useAgentNames } from '../api/lists';
import { type Column, List, NameCell } from '../controls/list';
import { Page } from '../controls/page';
import { Empty, Loaded } from '../controls/states';
import { useAddress } from '../controls/use-address';
import { formatCount, formatDuration, formatShare } from '../language/formats';
import { phrases } from '../language/language';
import { AgentFilter, ChoiceFilter, Filters } from '../log/filters';
import { Charts, ERROR_RATE, MEDIAN, PERCENTILE_95 } from './charts';
import { Unanswered } from './unanswered';

const DAY_MS = 86_400_000;
const BUSIEST = 10;
const PERIODS = {
  1: phrases.dashboard.last24Hours,
  7: phrases.dashboard.last7Days,
  30: phrases.dashboard.last30Days,
};

const MEASURES: Column<Schemas['RunFigures']>[] = [
  [phrases.general.runs, ({ runs }) => formatCount(runs)],
  [ERROR_RATE, ({ errorRate }) => formatShare(errorRate)],
  [MEDIAN, ({ p50Ms }) => formatDuration(p50Ms)],
  [PERCENTILE_95, ({ p95Ms }) => formatDuration(p95Ms)],
];

const Figures = ({ figures }: { figures: Schemas['Figures'] }) => (
  <>
    <div className="pair">
      {MEASURES.map(([name, show]) => (
        <Paper key={name} withBorder px="lg" py="md">
          <Text c="dimmed">{name}</Text>
          <Text fz={26} fw={600}>
            {show(figures.total)}
          </Text>
        </Paper>
      ))}
    </div>
    <Charts figures={figures} />
    <List
      items={figures.actions.slice(0, BUSIEST)}
      columns={[
        [
          phrases.dashboard.busiestActions,
          ({ agentId, actionId }) => (
            <NameCell to={`/runs?agentId=${agentId}&actionId=${actionId}`} name={actionId} note={agentId} />
          ),
        ],
        ...MEASURES,
      ]}
    />
  </>
);

export function DashboardPage() {
  const [{ agentId, days = '1' }, change] = useAddress<'agentId' | 'days'>();
  const agents = useAgentNames().data;
  const figures = useQuery({
    queryKey: ['figures', agentId, days],
    queryFn: () =>
      unwrap(
        api.GET('/v1/audit/figures', {
          params: { query: { agentId, from: new Date(Date.now() - Number(days) * DAY_MS).toISOString() } },
        }),
      ),
    refetchInterval: 30_000,
  });
  return (
    <Page title={phrases.general.dashboard}>
      <Filters>
        <AgentFilter value={agentId} onChange={(id) => change({ agentId: id })} />
        <ChoiceFilter
          label={phrases.dashboard.period}
          options={PERIODS}
          fallback="1"
          value={days}
          onChange={(chosen) => change({ days: chosen })}
        />
      </Filters>
      <Stack>
        <Loaded query={figures}>
          {(data) =>
            data.total.runs ? (
              <Figures figures={data} />
            ) : (
              <Empty icon={ChartColumn} title={phrases.dashboard.empty} text={phrases.dashboard.emptyHint} />
            )
          }
        </Loaded>
        {agents && <Unanswered agentIds={agentId ? [agentId] : Object.keys(agents)} />}
      </Stack>
    </Page>
  );
}
