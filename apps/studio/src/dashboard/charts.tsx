import '@mantine/charts/styles.css';
import { BarChart, LineChart } from '@mantine/charts';
import type { Schemas } from '@wakil/client';
import { Section } from '../controls/page';
import { TIME_ZONE } from '../controls/period';
import { formatCount, formatDuration, formatShare, formatTime } from '../language/formats';
import { phrases } from '../language/language';

export const ABANDONED = phrases.dashboard.abandoned;
const ERRORS = phrases.dashboard.errors;
export const ERROR_RATE = phrases.dashboard.errorRate;
export const MEDIAN = phrases.dashboard.medianTime;
export const PERCENTILE_95 = phrases.dashboard.percentile95;

const CHART_OPTIONS = {
  dataKey: 'label',
  h: 200,
  gridAxis: 'x',
  tickLine: 'none',
  strokeDasharray: '0',
  gridColor: 'var(--line)',
  xAxisProps: { minTickGap: 36 },
} as const;
const LINE = { curveType: 'linear', connectNulls: false, dotProps: { r: 3 } } as const;

export const BAR_OPTIONS = {
  ...CHART_OPTIONS,
  type: 'stacked',
  withLegend: true,
  valueFormatter: formatCount,
  yAxisProps: { allowDecimals: false },
} as const;

const STEP_STYLES = {
  hour: { weekday: 'short', hour: 'numeric', minute: '2-digit' },
  day: { month: 'short', day: 'numeric' },
} as const;

export const labelOf = (time: string, step: 'hour' | 'day') =>
  formatTime(time, { ...STEP_STYLES[step], timeZone: TIME_ZONE });

export function Charts({ figures: { series, step } }: { figures: Schemas['Figures'] }) {
  const data = series.map((point) => ({
    ...point,
    label: labelOf(point.time, step),
    others: point.runs - point.errors - point.abandoned,
    errorRate: point.runs ? point.errorRate : undefined,
  }));
  const bars = [
    { name: 'others', label: phrases.dashboard.withoutError, color: 'brand.5' },
    { name: 'abandoned', label: ABANDONED, color: 'gray.5' },
    { name: 'errors', label: ERRORS, color: 'red.4' },
  ];
  return (
    <>
      <Section title={phrases.dashboard.volume}>
        <BarChart {...BAR_OPTIONS} data={data} series={bars} />
      </Section>
      <div className="pair wide">
        <Section title={ERROR_RATE}>
          <LineChart
            {...CHART_OPTIONS}
            {...LINE}
            data={data}
            series={[{ name: 'errorRate', label: ERROR_RATE, color: 'red.4' }]}
            valueFormatter={formatShare}
            yAxisProps={{ domain: [0, (most: number) => Math.max(most, 0.04)] }}
          />
        </Section>
        <Section title={phrases.dashboard.latency}>
          <LineChart
            {...CHART_OPTIONS}
            {...LINE}
            data={data}
            withLegend
            series={[
              { name: 'p50Ms', label: MEDIAN, color: 'brand.5' },
              { name: 'p95Ms', label: PERCENTILE_95, color: 'orange.5' },
            ]}
            valueFormatter={formatDuration}
          />
        </Section>
      </div>
    </>
  );
}
