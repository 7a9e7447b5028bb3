import { BarChart } from '@mantine/charts';
import { Text } from '@mantine/core';
import type { Schemas } from '@wakil/client';
import { useAgentNames } from '../api/lists';
import { List, NameCell } from '../controls/list';
import { Section } from '../controls/page';
import { formatCost, formatCount, formatShare } from '../language/formats';
import { phrases } from '../language/language';
import { OUTCOME_COLOURS, OUTCOME_NAMES, Ratings } from '../log/outcomes';
import { BAR_OPTIONS, labelOf } from './charts';
import { columnsOf, type Measure, Measures } from './measures';

type Counts = Schemas['ConversationCounts'];

const tokensOf = ({ inputTokens, outputTokens }: Counts) => inputTokens + outputTokens;

const Costs = ({ costs, unpricedTokens }: Counts) => (
  <>
    {costs.map(formatCost).join(' + ') || '–'}
    {unpricedTokens > 0 && (
      <Text size="xs" fw={600}>
        {phrases.dashboard.unpriced(formatCount(unpricedTokens))}
      </Text>
    )}
  </>
);

const MEASURES: Measure<Counts>[] = [
  [
    phrases.general.conversations,
    (counts) => formatCount(counts.conversations),
    phrases.counting.conversations,
  ],
  [
    OUTCOME_NAMES.handled,
    ({ handledShare }) => (handledShare === undefined ? '–' : formatShare(handledShare)),
    phrases.counting.handled,
  ],
  [phrases.conversations.ratings, (counts) => <Ratings {...counts} />, phrases.counting.ratings],
  [phrases.dashboard.tokens, (counts) => formatCount(tokensOf(counts)), phrases.counting.tokens],
  [phrases.dashboard.cost, (counts) => <Costs {...counts} />, phrases.counting.cost],
];

const BARS = (['handled', 'unanswered', 'handed_off'] as const).map((outcome) => ({
  name: outcome === 'handed_off' ? 'handedOff' : outcome,
  label: OUTCOME_NAMES[outcome],
  color: `${OUTCOME_COLOURS[outcome]}.5`,
}));

export function ConversationFigures({ figures }: { figures: Schemas['ConversationFigures'] }) {
  const { step, total, series, agents } = figures;
  const agentNames = useAgentNames().data ?? {};
  const data = series.map((point) => ({ ...point, label: labelOf(point.time, step) }));
  const active = data.filter((one) => one.conversations + one.goodRatings + one.badRatings + tokensOf(one));
  return (
    <>
      <Measures measures={MEASURES} counts={total} />
      {active.length > 0 && (
        <Section title={phrases.general.conversations}>
          <BarChart {...BAR_OPTIONS} data={data} series={BARS} />
          <details>
            <Text component="summary">{phrases.dashboard.asTable}</Text>
            <List
              items={active.toReversed()}
              columns={[[phrases.dashboard.period, ({ label }) => label], ...columnsOf(MEASURES)]}
            />
          </details>
        </Section>
      )}
      {agents.length > 1 && (
        <List
          items={agents}
          columns={[
            [
              phrases.general.agent,
              ({ agentId }) => (
                <NameCell to={`/conversations?agentId=${agentId}`} name={agentNames[agentId] ?? agentId} />
              ),
            ],
            ...columnsOf(MEASURES),
          ]}
        />
      )}
    </>
  );
}
