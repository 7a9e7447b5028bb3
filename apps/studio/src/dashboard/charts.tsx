import '@mantine/charts/styles.css';
import { BarChart, LineChart } from '@mantine/charts';
import type { Schemas } from '@wakil/client';
import { Section } from '../controls/page';
import { formatCount, formatDuration, formatShare, formatTime } from '../language/formats';
import { phrases } from '../language/language';

export const ERRORS = phrases.dashboard.errors;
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

export function Charts({ figures: { series, step } }: { figures: Schemas['Figures'] }) {
  // The log's days are UTC's.
  const style: Intl.DateTimeFormatOptions =
    step === 'hour'
      ? { weekday: 'short', hour: 'numeric', minute: '2-digit' }
      : { month: 'short', day: 'numeric', timeZone: 'UTC' };
  const data = series.map((point) => ({
    ...point,
    label: formatTime(point.time, style),
    others: point.runs - point.errors,
    errorRate: point.runs ? point.errorRate : undefined,
  }));
  const bars = [
    { name: 'others', label: phrases.dashboard.withoutError, color: 'brand.5' },
    { name: 'errors', label: ERRORS, color: 'red.4' },
  ];
  return (
    <>
      <Section title={phrases.dashboard.volume}>
        <BarChart
          {...CHART_OPTIONS}
          data={data}
          type="stacked"
          withLegend
          series={bars}
          valueFormatter={formatCount}
          yAxisProps={{ allowDecimals: false }}
        />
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
