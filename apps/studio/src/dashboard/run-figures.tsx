import type { Schemas } from '@wakil/client';
import { ChartColumn } from 'lucide-react';
import { AgentName } from '../controls/agent-name';
import { List, NameCell } from '../controls/list';
import { Empty } from '../controls/states';
import { formatCount, formatDuration, formatShare } from '../language/formats';
import { phrases } from '../language/language';
import { ABANDONED, Charts, ERROR_RATE, MEDIAN, PERCENTILE_95 } from './charts';
import { columnsOf, type Measure, Measures } from './measures';

const BUSIEST = 10;

const MEASURES: Measure<Schemas['RunFigures']>[] = [
  [phrases.general.runs, ({ runs }) => formatCount(runs), phrases.counting.runs],
  [ERROR_RATE, ({ errorRate }) => formatShare(errorRate), phrases.counting.errorRate],
  [ABANDONED, ({ abandoned }) => formatCount(abandoned), phrases.counting.abandoned],
  [phrases.dashboard.refused, ({ refused }) => formatCount(refused), phrases.counting.refused],
  [MEDIAN, ({ p50Ms }) => formatDuration(p50Ms), phrases.counting.median],
  [PERCENTILE_95, ({ p95Ms }) => formatDuration(p95Ms), phrases.counting.percentile95],
];

export function RunFigures({ figures }: { figures: Schemas['Figures'] }) {
  if (!figures.total.runs)
    return <Empty icon={ChartColumn} title={phrases.dashboard.empty} text={phrases.dashboard.emptyHint} />;
  return (
    <>
      <Measures measures={MEASURES} counts={figures.total} />
      <Charts figures={figures} />
      <List
        items={figures.actions.slice(0, BUSIEST)}
        columns={[
          [
            phrases.dashboard.busiestActions,
            ({ agentId, actionId }) => (
              <NameCell
                to={`/runs?agentId=${agentId}&actionId=${actionId}&preview=false`}
                name={actionId}
                note={<AgentName id={agentId} />}
              />
            ),
          ],
          ...columnsOf(MEASURES),
        ]}
      />
    </>
  );
}
