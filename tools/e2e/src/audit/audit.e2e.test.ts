import { flow, previewOf } from '../harness/clients/chat';
import { admin, eventually, faultPaths, keyFor, publish } from '../harness/clients/client';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();

describe('the log', () => {
  let agentId, auditor, runner, runs;
  const list = (query = '') => auditor.ok('GET', `/v1/audit/runs?agentId=${agentId}${query}`);

  beforeAll(async () => {
    const url = `${api.on('/people/*', ({ path }, response) => (path.endsWith('0') ? response.writeHead(404).end() : { city: 'Marker City' }))}<who>`;
    agentId = await publish({
      actions: [{ id: 'find', type: 'http', name: 'Find a person', request: { url } }],
    });
    [auditor, runner] = [await keyFor('auditor'), await keyFor('runner')];
    runs = await Promise.all(
      Array.from({ length: 120 }, (_, n) =>
        runner.ok('POST', '/v1/runs', { agentId, actionId: 'find', args: { who: `marker-${n}` } }),
      ),
    );
    await eventually(async () => expect((await list('&limit=1000')).items).toHaveLength(120));
  });

  it('has every run once, newest first, page by page', async () => {
    const ids: string[] = [];
    for (let page = await list(); ; page = await list(`&cursor=${page.next}`)) {
      ids.push(...page.items.map(({ id }) => id));
      if (!page.next) break;
    }
    expect(ids).toEqual(
      runs
        .map(({ id }) => id)
        .sort()
        .reverse(),
    );
  });

  it('lists what happened, with no personal data', async () => {
    const page = await list('&status=error');
    expect(page.items).toHaveLength(12);
    expect(page.items[0]).toMatchObject({
      actionId: 'find',
      actionName: 'Find a person',
      type: 'http',
      agentVersion: 1,
      httpStatus: 404,
      errorCode: 'condition_failed',
      startedBy: `key:${runner.id}`,
    });
    expect(JSON.stringify(await list('&limit=1000'))).not.toMatch(/marker/i);
  });

  it("shows a run's arguments and result on its own record", async () => {
    expect(await auditor.ok('GET', `/v1/audit/runs/${runs[1].id}`)).toMatchObject({
      args: { who: 'marker-1' },
      result: { city: 'Marker City' },
      erased: false,
      timeline: [{ status: 'completed' }],
    });
  });

  it('filters runs by type and time, and entries by type and actor', async () => {
    const { startedAt } = (await list('&limit=1000')).items.at(-1);
    const count = async (query: string) => (await list(`&limit=1000&${query}`)).items.length;
    const before = new Date(Date.parse(startedAt) - 1000).toISOString();
    const queries = ['type=http', 'type=page', `from=${before}`, `to=${before}`, 'conversationId=none'];
    expect(await Promise.all(queries.map(count))).toEqual([120, 0, 120, 0, 0]);
    const types = async (query: string) =>
      (await auditor.ok('GET', `/v1/audit/entries?agentId=${agentId}&${query}`)).items.map(
        ({ type }) => type,
      );
    await eventually(async () =>
      expect(await types('type=wakil.config.*')).toEqual(['wakil.config.published', 'wakil.config.saved']),
    );
    expect(await types(`type=wakil.run.error&actor=key:${runner.id}`)).toHaveLength(12);
    expect(faultPaths(await auditor.call('GET', '/v1/audit/export?from=2027-02-30T00:00:00Z'))).toEqual([
      'from',
    ]);
  });

  it('has figures', async () => {
    const { total, series, actions } = await auditor.ok('GET', `/v1/audit/figures?agentId=${agentId}`);
    expect(total).toMatchObject({ runs: 120, errors: 12, errorRate: 0.1 });
    expect(actions).toEqual([{ agentId, actionId: 'find', ...total }]);
    expect(series.reduce((sum, { runs }) => sum + runs, 0)).toBe(120);
    const median = runs.map(({ durationMs }) => durationMs).sort((a, b) => a - b)[59];
    expect(Math.abs(total.p50Ms - median)).toBeLessThanOrEqual(median * 0.1 + 1);
  });

  it('is exported with no cell that a spreadsheet would run', async () => {
    const name = '=1+1,"é"';
    const id = await publish({
      actions: [{ id: 'f', type: 'http', name, request: { url: api.on('/f', () => ({})) } }],
    });
    await runner.ok('POST', '/v1/runs', { agentId: id, actionId: 'f' });
    const get = async (format: string) => {
      const path = `/v1/audit/export?agentId=${id}&type=wakil.run.*&format=${format}`;
      return (
        await fetch(auditor.url + path, { headers: { authorization: `Bearer ${auditor.token}` } })
      ).text();
    };
    await eventually(async () => expect(JSON.parse(await get('jsonl')).data.actionName).toBe(name));
    expect((await get('csv')).split('\r\n')).toEqual([
      expect.stringMatching(/^"sequence","id"/),
      expect.stringContaining(`,"f","'=1+1,""é""","completed",`),
      '',
    ]);
  });

  it('is followed from a cursor with no event skipped, and verifies, while runs go on', async () => {
    const checkpoint = await auditor.ok('GET', '/v1/audit/checkpoint');
    const run = () => runner.ok('POST', '/v1/runs', { agentId, actionId: 'find', args: { who: 'a' } });
    const running = Promise.all(Array.from({ length: 40 }, run));
    const seen: any[] = [];
    let cursor = checkpoint.sequence;
    await eventually(async () => {
      const { items, next } = await auditor.ok('GET', `/v1/audit/events?cursor=${cursor}&limit=25`);
      seen.push(...items);
      cursor = next;
      expect(seen.filter(({ data }) => data.agentId === agentId)).toHaveLength(40);
    });
    await running;
    expect(seen.map(({ sequence }) => sequence)).toEqual(seen.map((_, n) => checkpoint.sequence + 1 + n));
    expect(await auditor.ok('POST', '/v1/audit/verify', { checkpoints: [checkpoint] })).toMatchObject({
      intact: true,
      findings: [],
    });
    expect((await auditor.call('GET', '/v1/audit/events?cursor=999999999')).status).toBe(409);
  });

  it('names a bad filter', async () => {
    const reply = await auditor.call('GET', '/v1/audit/runs?limit=0&cursor=x&agent=a&status=a&status=b');
    expect(faultPaths(reply).sort()).toEqual(['agent', 'cursor', 'limit', 'status']);
  });
});

it('finds runs by their outcome, with or without previews', async () => {
  const write = (id: string, status: number) => ({
    id,
    type: 'http',
    name: id,
    request: {
      method: 'POST',
      url: api.on(`/outcomes/${id}`, (_, response) => response.writeHead(status).end('{}')),
    },
  });
  const statuses = { completed: 200, failed: 400, unknown: 500, abandoned: 200, open: 200 };
  const agentId = await publish({
    actions: Object.entries(statuses).map(([id, status]) => write(id, status)),
    ...flow({ id: 'send', type: 'action', action: 'open' }),
  });
  for (const actionId of Object.keys(statuses)) {
    const { id } = await admin.ok('POST', '/v1/runs', { agentId, actionId });
    if (actionId !== 'open')
      await admin.ok('POST', `/v1/runs/${id}/${actionId === 'abandoned' ? 'cancel' : 'confirm'}`);
  }
  await previewOf(agentId).start();
  const list = async (query: string) =>
    (await admin.ok('GET', `/v1/audit/runs?agentId=${agentId}&${query}`)).items;
  await eventually(async () => {
    expect(await list('preview=true')).toMatchObject([{ actionId: 'open', agentVersion: 0 }]);
    for (const outcome of Object.keys(statuses))
      expect(await list(`outcome=${outcome}&preview=false`)).toMatchObject([{ actionId: outcome }]);
  });
});
