import { Paper, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import { ChartColumn } from 'lucide-react';
import { api } from '../api/api';
import { useAgentNames } from '../api/lists';
import { formatCount, formatDuration, formatShare } from '../language/formats';
import { t } from '../language/language';
import { WORDS } from '../language/words';
import { AgentFilter, ChoiceFilter, Filters } from '../log/filters';
import { type Column, List, Named } from '../shell/list';
import { Page } from '../shell/page';
import { Empty, Loaded } from '../shell/states';
import { useAddress } from '../shell/use-address';
import { Charts, ERROR_RATE, MEDIAN, SLOW } from './charts';
import { Unanswered } from './unanswered';

const DAY_MS = 86_400_000;
const BUSIEST = 10;
const PERIODS = {
  1: t('Last 24 hours', '24 jam terakhir', '過去24時間'),
  7: t('Last 7 days', '7 hari terakhir', '過去7日間'),
  30: t('Last 30 days', '30 hari terakhir', '過去30日間'),
};

const MEASURES: Column<Schemas['RunFigures']>[] = [
  [WORDS.runs, ({ runs }) => formatCount(runs)],
  [ERROR_RATE, ({ errorRate }) => formatShare(errorRate)],
  [MEDIAN, ({ p50Ms }) => formatDuration(p50Ms)],
  [SLOW, ({ p95Ms }) => formatDuration(p95Ms)],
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
          t('Busiest actions', 'Aksi tersibuk', '実行の多いアクション'),
          ({ agentId, actionId }) => (
            <Named to={`/runs?agentId=${agentId}&actionId=${actionId}`} name={actionId} note={agentId} />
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
    <Page title={WORDS.dashboard}>
      <Filters>
        <AgentFilter value={agentId} onChange={(id) => change({ agentId: id })} />
        <ChoiceFilter
          label={t('Period', 'Periode', '期間')}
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
              <Empty
                icon={ChartColumn}
                title={t(
                  'No runs in this period',
                  'Tidak ada eksekusi pada periode ini',
                  'この期間の実行はありません',
                )}
                text={t(
                  'Volume, errors and latency appear once an agent runs an action.',
                  'Volume, galat, dan latensi muncul setelah agen menjalankan aksi.',
                  'アクションが実行されると、実行数、エラー、レイテンシが表示されます。',
                )}
              />
            )
          }
        </Loaded>
        {agents && <Unanswered agentIds={agentId ? [agentId] : Object.keys(agents)} />}
      </Stack>
    </Page>
  );
}
