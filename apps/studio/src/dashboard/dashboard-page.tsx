import { Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import { api } from '../api/api';
import { useAgentNames } from '../api/lists';
import { Page } from '../controls/page';
import { periodQuery, TIME_ZONE } from '../controls/period';
import { Loaded } from '../controls/states';
import { useAddress } from '../controls/use-address';
import { phrases } from '../language/language';
import { AgentFilter, ChoiceFilter, Filters } from '../log/filters';
import { ConversationFigures } from './conversation-figures';
import { RunFigures } from './run-figures';
import { Unanswered } from './unanswered';

const REFRESH_MS = 30_000;
const PERIODS = {
  1: phrases.dashboard.last24Hours,
  7: phrases.dashboard.last7Days,
  30: phrases.dashboard.last30Days,
};

export function DashboardPage() {
  const [{ agentId, days = '1' }, change] = useAddress<'agentId' | 'days'>();
  const agents = useAgentNames().data;
  const request = () => ({ params: { query: { agentId, ...periodQuery(Number(days)) } } });
  const conversations = useQuery({
    queryKey: ['conversation figures', agentId, days],
    queryFn: () => unwrap(api.GET('/v1/conversations/figures', request())),
    refetchInterval: REFRESH_MS,
  });
  const runs = useQuery({
    queryKey: ['figures', agentId, days],
    queryFn: () => unwrap(api.GET('/v1/audit/figures', request())),
    refetchInterval: REFRESH_MS,
  });
  return (
    <Page title={phrases.general.dashboard} about={phrases.dashboard.zone(TIME_ZONE)}>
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
        <Loaded query={conversations}>{(figures) => <ConversationFigures figures={figures} />}</Loaded>
        <Loaded query={runs}>{(figures) => <RunFigures figures={figures} />}</Loaded>
        {agents && <Unanswered agentIds={agentId ? [agentId] : Object.keys(agents)} />}
      </Stack>
    </Page>
  );
}
