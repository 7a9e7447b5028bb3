import { startStandalone } from '@wakil/cluster';
import { openEmbedded } from '@wakil/database';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client, eventually, publish, storeSecret, visitorOf } from '../harness/clients/client';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const dataDir = mkdtempSync(join(tmpdir(), 'wakil-'));
const env = { WAKIL_DATA_DIR: dataDir, WAKIL_PORT: '0', WAKIL_PRIVATE_ORIGINS: api.origin };
let wakil,
  admin,
  visitor,
  output = '';

async function start(more = {}) {
  wakil = await startStandalone({ env: { ...env, ...more }, onOutput: (text) => (output += text) });
  admin = new Client(admin?.token ?? /Admin key.*: (\S+)/.exec(wakil.output())![1], wakil.url);
  visitor &&= new Client(visitor.token, wakil.url);
}
const run = (actionId: string) =>
  visitor.ok('POST', '/v1/runs', { agentId: 'bank', actionId, args: { memo: 'marker-memo' } });

// A server of its own, with nothing set, since these tests kill it.
describe('standalone', () => {
  beforeAll(async () => {
    await start();
    const headers = {
      'X-API-Key': `{{secrets.${await storeSecret('marker-secret', undefined, admin)}}}`,
      Authorization: 'Bearer <token>',
    };
    const action = (id: string, method: string, handler) => ({
      id,
      type: 'http',
      name: id,
      private: true,
      args: [{ name: 'memo', type: 'string' }],
      request: { method, url: api.on(`/${id}`, handler), query: 'memo=<memo>', headers, timeoutMs: 2000 },
    });
    const login = {
      method: 'POST',
      url: api.on('/login', () => ({ token: 'marker-token' })),
      body: '{"p":"<password>"}',
    };
    const actions = [
      { id: 'log_in', type: 'http', name: 'Log in', request: login, saveToContext: { token: '$.token' } },
      action('balance', 'GET', (request) => ({ owner: 'marker-owner', echo: request.headers })),
      action('pay', 'POST', () => ({ paid: true })),
      action('hang', 'POST', () => undefined),
    ];
    await publish({ context: { loginAction: 'log_in' }, actions }, 'bank', admin);
    visitor = await visitorOf('bank', admin);
    await visitor.ok('POST', `/v1/sessions/${visitor.id}/login`, { args: { password: 'marker-password' } });
  });
  afterAll(async () => {
    await wakil.stop();
    rmSync(dataDir, { recursive: true });
  });

  it('refuses a second server on its folder', () =>
    expect(startStandalone({ env })).rejects.toThrow('Another Wakil is using'));

  it('keeps every acknowledged run, the login and a waiting confirmation through kill -9, and never sends a write again', async () => {
    const [waiting, cutOff] = [await run('pay'), await run('hang')];
    const acknowledged: string[] = [];
    const load = Promise.allSettled(
      Array.from({ length: 8 }, async () => {
        for (let n = 0; n < 100; n++) acknowledged.push((await run('balance')).id);
      }),
    );
    await eventually(() => expect(acknowledged.length).toBeGreaterThan(50));
    const confirming = visitor.call('POST', `/v1/runs/${cutOff.id}/confirm`).catch(() => undefined);
    await eventually(() => expect(api.requests('/hang')).toHaveLength(1));
    await wakil.kill('SIGKILL');
    await Promise.all([load, confirming]);

    await start();
    const { items } = await admin.ok('GET', '/v1/audit/runs?actionId=balance&limit=1000');
    expect(items.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
    expect((await visitor.ok('POST', `/v1/runs/${waiting.id}/confirm`)).status).toBe('completed');
    expect(await visitor.ok('POST', `/v1/runs/${cutOff.id}/confirm`)).toMatchObject({
      error: { code: 'interrupted' },
      outcomeUnknown: true,
    });
    expect([api.requests('/pay').length, api.requests('/hang').length]).toEqual([1, 1]);
    expect(output.match(/Admin key/g)).toHaveLength(1);
  });

  it('keeps no credential or personal data readable on disk or in its output, and a log entry outlives its personal part', async () => {
    const { id } = await run('balance');
    await wakil.stop();
    const files = readdirSync(dataDir, { recursive: true, encoding: 'utf8' }).map((file) =>
      join(dataDir, file),
    );
    const holding = (text: string) =>
      files.filter((file) => statSync(file).isFile() && readFileSync(file).includes(text));
    expect(holding(id)).not.toEqual([]);
    expect(['marker-', admin.token, visitor.token].flatMap(holding)).toEqual([]);
    expect(output).not.toContain('marker-');

    const database = await openEmbedded(join(dataDir, 'database'));
    await database.pool.query('UPDATE audit.entries SET personal = NULL WHERE subject = $1', [id]);
    await database.close();
    await start({ WAKIL_MAX_WAIT_MS: '1' });
    const entry = await admin.call('GET', `/v1/audit/runs/${id}`);
    expect(entry.body).toMatchObject({ actionId: 'balance', status: 'completed', erased: true });
    expect(entry.text).not.toContain('marker-');
  });

  it('ends a run that waited past the limit, unasked', async () => {
    const { id } = await run('pay');
    await eventually(async () =>
      expect(await admin.ok('GET', `/v1/audit/runs/${id}`)).toMatchObject({
        status: 'timeout',
        errorCode: 'expired',
      }),
    );
    expect(await visitor.ok('POST', `/v1/runs/${id}/confirm`)).toMatchObject({
      status: 'timeout',
      error: { message: expect.stringContaining('WAKIL_MAX_WAIT_MS') },
    });
    expect(api.requests('/pay')).toHaveLength(1);
  });

  it('trims old runs and idle sessions, keeps a login, and logs requests by their id', async () => {
    const [{ id }, idle] = [await run('balance'), await visitorOf('bank', admin)];
    await wakil.stop();
    const database = await openEmbedded(join(dataDir, 'database'));
    const oldId = '01000000-0000-7000-8000-000000000000';
    await database.pool.query(`
      INSERT INTO action.runs SELECT '${oldId}', revision, session_id, due_at, data, personal FROM action.runs WHERE id = '${id}';
      UPDATE session.sessions SET idle_since = idle_since - interval '32 days'`);
    await database.close();
    await start({ WAKIL_LOG_REQUESTS: 'true' });
    const statusOf = async (path: string) => (await admin.call('GET', path)).status;
    await eventually(async () => expect(await statusOf(`/v1/runs/${oldId}`)).toBe(404));
    expect((await admin.ok('GET', '/v1/sessions')).items.map((session) => session.id)).not.toContain(idle.id);
    expect([await statusOf(`/v1/runs/${id}`), (await run('balance')).status]).toEqual([200, 'completed']);

    const requestId = (await admin.call('GET', '/v1/agents/bank')).headers.get('x-request-id')!;
    await eventually(() => {
      const line = output.split('\n').find((one) => one.includes(requestId))!;
      expect(JSON.parse(line).message).toMatchObject({ route: 'GET /v1/agents/:id', status: 200 });
    });
  });

  it.each([
    ['WAKIL_PORT', 'eighty'],
    ['WAKIL_PORT', new URL(api.origin).port],
    ['WAKIL_MASTER_KEY', 'another-key-'.repeat(4)],
    ['WAKIL_DATA_DIR', __filename],
    ['DATABASE_URL', `postgres://${new URL(api.origin).host}/wakil`],
  ])('does not start with a bad %s, and names it', async (name, value) => {
    await wakil.stop();
    await expect(start({ [name]: value })).rejects.toThrow(name);
  });
});
