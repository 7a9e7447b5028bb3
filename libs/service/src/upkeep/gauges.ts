import { within } from '@wakil/background';
import type { Database } from '@wakil/database';
import type { Transport } from '@wakil/messaging';
import { collectDefaultMetrics, Gauge, register, Registry } from 'prom-client';

const READ_MS = 3000;

type Sample = Record<string, string | number> & { value: number };

/** A figure that is read when /metrics is. `sql` gives a column `value`, and one for each label. */
export interface GaugeDefinition {
  name: string;
  help: string;
  labels?: string[];
  sql: string;
}

/** The first event of the oldest row says when it was committed. */
export const outboxAge = (schema: string): GaugeDefinition => ({
  name: 'wakil_outbox_age_seconds',
  help: 'How long the oldest event has waited to leave its service',
  labels: ['service'],
  sql: `SELECT '${schema}' AS service, coalesce((
          SELECT extract(epoch FROM now() - substring(left(events, 300) FROM '"time":"([^"]+)"')::timestamptz)
          FROM ${schema}.outbox ORDER BY id LIMIT 1), 0)::float8 AS value`,
});

/** What /metrics shows: the process's counters, and its services' gauges. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly readers = new Map<string, (() => Promise<Sample[]>)[]>();

  constructor(services: { db: Database; gauges: GaugeDefinition[] }[], transport: Transport) {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
    for (const { db, gauges } of services)
      for (const gauge of gauges) this.add(gauge, () => db.rows<Sample>(gauge.sql));
    const help = 'Messages that a consumer group has yet to handle';
    this.add({ name: 'wakil_consumer_lag', help, labels: ['consumer'] }, () => transport.lags());
  }

  text(): Promise<string> {
    return Registry.merge([register, this.registry]).metrics();
  }

  private add(
    { name, help, labels = [] }: Omit<GaugeDefinition, 'sql'>,
    read: () => Promise<Sample[]>,
  ): void {
    const known = this.readers.get(name);
    if (known) {
      known.push(read);
      return;
    }
    const readers = [read];
    this.readers.set(name, readers);
    new Gauge({
      name,
      help,
      labelNames: labels,
      registers: [this.registry],
      // What cannot be read is left out, so that an outage does not take the other figures with it.
      async collect() {
        const samples = await Promise.all(
          readers.map((one) =>
            within(
              READ_MS,
              one().catch(() => []),
              () => [],
            ),
          ),
        );
        this.reset();
        if (!labels.length) this.remove();
        for (const { value, ...sampleLabels } of samples.flat()) this.set(sampleLabels, value);
      },
    });
  }
}
