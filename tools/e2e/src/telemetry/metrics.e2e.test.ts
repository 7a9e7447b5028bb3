import { admin, eventually, keyFor, nobody, publish } from '../harness/clients/client';
import { goods, ingest } from '../harness/clients/knowledge';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();

/** The values of the samples of a metric whose labels hold this text. */
const samples = (page: string, name: string, label = '') =>
  page
    .split('\n')
    .filter((line) => new RegExp(`^${name}[{ ]`).test(line) && line.includes(label))
    .map((line) => Number(line.split(' ').at(-1)));
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

it('shows runs, latency, outbox age, lag, dead letters and sync age', async () => {
  const auditor = await keyFor('auditor');
  const scrape = async () => (await auditor.call('GET', '/metrics')).text;
  const url = api.on('/slow', () => undefined);
  const agentId = await publish({
    actions: [{ id: 'a', type: 'http', name: 'A', request: { url, timeoutMs: 50 } }],
  });
  const { id } = await ingest(api.on('/goods', () => goods(2)));
  const before = sum(samples(await scrape(), 'wakil_runs_total', 'status="timeout"'));
  await admin.ok('POST', '/v1/runs', { agentId, actionId: 'a' });

  const page = await scrape();
  expect(sum(samples(page, 'wakil_runs_total', 'status="timeout"'))).toBeGreaterThan(before);
  expect(sum(samples(page, 'wakil_run_duration_seconds_sum'))).toBeGreaterThan(0);
  expect(sum(samples(page, 'wakil_http_request_duration_seconds_count', 'POST /v1/runs"'))).toBeGreaterThan(
    0,
  );
  expect(samples(page, 'wakil_sync_age_seconds', id)[0]).toBeGreaterThan(0);
  expect(samples(page, 'wakil_dead_letters')[0]).toBeGreaterThanOrEqual(0);
  expect(page.match(/^# TYPE wakil_outbox_age_seconds/gm)).toHaveLength(1);
  expect(page).not.toContain(agentId);
  await eventually(async () => {
    const now = await scrape();
    expect(samples(now, 'wakil_outbox_age_seconds', 'service="action"')).toContain(0);
    expect(new Set(samples(now, 'wakil_consumer_lag', 'wakil.audit.'))).toEqual(
      new Set(process.env.E2E_KAFKA_BROKERS ? [0] : []),
    );
  });
});

it("gives each reply an id, and keeps a proxy's own if it is plain", async () => {
  const idFor = async (given: string) =>
    (await nobody.call('GET', '/v1/agents', undefined, { 'x-request-id': given })).headers.get(
      'x-request-id',
    );
  expect(await idFor('proxy-1234')).toBe('proxy-1234');
  expect(await idFor('<script>alert(1)')).toMatch(/^[\da-f-]{36}$/);
});
