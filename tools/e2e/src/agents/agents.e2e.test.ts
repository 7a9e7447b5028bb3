import {
  admin,
  faultPaths,
  keyFor,
  publish,
  replicated,
  storeSecret,
  unique,
} from '../harness/clients/client';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const echo = api.on('/echo/*', ({ path }) => ({ path }));
const action = (path: string, more = {}) => ({
  id: 'look',
  type: 'http',
  name: 'Look',
  request: { url: echo + path },
  ...more,
});
const agentWith = (...actions: object[]) => ({ name: 'Shop', allowedHosts: ['127.0.0.1'], actions });
const look = (agentId: string) => admin.call('POST', '/v1/runs', { agentId, actionId: 'look' });

describe('a secret', () => {
  it('is stored, listed and deleted, and never shown', async () => {
    const builder = await keyFor('builder');
    const name = unique('KEY');
    const saved = await builder.call('PUT', `/v1/secrets/${name}`, {
      value: 'marker-secret',
      hosts: ['api.example'],
    });
    const listed = await builder.call('GET', '/v1/secrets');
    expect(saved.body).toEqual({
      name,
      hosts: ['api.example'],
      updatedAt: expect.any(String),
      revision: expect.any(String),
    });
    expect(listed.body.items).toContainEqual(saved.body);
    expect(listed.text).not.toContain('marker-secret');
    await builder.ok('DELETE', `/v1/secrets/${name}`);
    expect((await builder.call('DELETE', `/v1/secrets/${name}`)).status).toBe(404);
  });

  it.each([[[]], [['https://api.example']], [['api.example:443']], [['*']]])(
    'is refused for the hosts %j',
    async (hosts) => {
      expect(faultPaths(await admin.call('PUT', '/v1/secrets/KEY', { value: 'x', hosts }))).toEqual([
        'hosts',
      ]);
    },
  );
});

describe('an agent', () => {
  it('needs only a name', async () => {
    const id = unique('agent');
    expect(await admin.ok('PUT', `/v1/agents/${id}`, { name: '見本' })).toMatchObject({ id, name: '見本' });
    expect(await admin.ok('POST', `/v1/agents/${id}/publish`)).toEqual({ version: 1 });
    expect((await admin.ok('GET', '/v1/agents')).items).toContainEqual(
      expect.objectContaining({ id, publishedVersion: 1 }),
    );
  });

  it('runs only once published, and then its published version whatever the draft says', async () => {
    const id = unique('agent');
    await admin.ok('PUT', `/v1/agents/${id}`, agentWith(action('one')));
    expect((await look(id)).body.code).toBe('not_published');
    await publish(agentWith(action('one')), id);
    await admin.ok('PUT', `/v1/agents/${id}`, agentWith(action('two')));
    await replicated();
    expect((await look(id)).body.result).toEqual({ path: '/echo/one' });

    expect(await admin.ok('POST', `/v1/agents/${id}/publish`)).toEqual({ version: 2 });
    await replicated();
    expect((await look(id)).body.result).toEqual({ path: '/echo/two' });
    expect((await admin.ok('GET', `/v1/agents/${id}/versions/1`)).agent).toEqual(agentWith(action('one')));
  });

  it('makes one version of simultaneous publishes', async () => {
    const id = await publish({});
    await admin.ok('PUT', `/v1/agents/${id}`, { name: 'Changed' });
    const replies = await Promise.all(
      Array.from({ length: 8 }, () => admin.ok('POST', `/v1/agents/${id}/publish`)),
    );
    expect(replies.map(({ version }) => version)).toEqual(Array(8).fill(2));
  });

  it('can be read and sent back unchanged, long numbers too', async () => {
    const id = unique('agent');
    const args = [{ name: 'n', type: 'number', default: 'LONG' }];
    await admin.ok(
      'PUT',
      `/v1/agents/${id}`,
      JSON.stringify(agentWith(action('<n>', { args }))).replace('"LONG"', '9123456789012345677'),
    );
    const { text } = await admin.call('GET', `/v1/agents/${id}`);
    expect((await admin.call('PUT', `/v1/agents/${id}`, text)).text).toContain(
      '"default":9123456789012345677',
    );
  });

  it('names every bad field, and keeps the draft that it had', async () => {
    const id = await publish(agentWith(action('one')));
    const bad = agentWith(action('x', { id: 'Look' }), action('x', { request: { url: 5, metod: 'GET' } }), {
      type: 'ftp',
    });
    const reply = await admin.call('PUT', `/v1/agents/${id}`, { ...bad, name: undefined, language: 'fr' });
    expect([reply.status, reply.body.code]).toEqual([400, 'invalid_request']);
    expect(reply.headers.get('content-type')).toMatch(/^application\/problem\+json/);
    expect(faultPaths(reply).sort()).toEqual([
      'actions[0].id',
      'actions[1].request.metod',
      'actions[1].request.url',
      'actions[2].type',
      'language',
      'name',
    ]);
    expect(await admin.ok('GET', `/v1/agents/${id}`)).toMatchObject(agentWith(action('one')));
  });

  it('has each action id once, and a published action keeps its id', async () => {
    const id = await publish(agentWith(action('one')));
    expect(
      faultPaths(await admin.call('PUT', `/v1/agents/${id}`, agentWith(action('a'), action('b')))),
    ).toEqual(['actions[1].id']);
    await admin.ok('PUT', `/v1/agents/${id}`, agentWith(action('one', { id: 'peek' })));
    expect(faultPaths(await admin.call('POST', `/v1/agents/${id}/publish`))).toEqual(['actions[0].id']);
    await publish(agentWith(action('one', { name: 'Peek' })), id);
  });

  it('is not published with faults, and lists them all', async () => {
    const id = unique('agent');
    const elsewhere = await storeSecret('marker', ['other.example']);
    await admin.ok(
      'PUT',
      `/v1/agents/${id}`,
      agentWith(
        action('{{args.nope}}', { id: 'a' }),
        action('', { id: 'b', request: { url: 'https://other.example/' } }),
        action('', {
          id: 'c',
          request: {
            url: echo,
            headers: { 'X-API-Key': `{{secrets.${elsewhere}}}`, 'X-Other': '{{secrets.NONE}}' },
          },
        }),
        action('', { id: 'd', request: { url: echo, headers: { Authorization: 'Bearer {{nope}}' } } }),
        action('', { id: 'e', private: true }),
      ),
    );
    const reply = await admin.call('POST', `/v1/agents/${id}/publish`);
    expect([reply.status, reply.body.code]).toEqual([422, 'invalid_definition']);
    expect(faultPaths(reply).sort()).toEqual([
      'actions[0].request.url',
      'actions[1].request.url',
      'actions[2].request.headers.X-API-Key',
      'actions[2].request.headers.X-Other',
      'actions[3].request.headers.Authorization',
      'actions[4].private',
    ]);
    expect((await admin.ok('GET', `/v1/agents/${id}`)).publishedVersion).toBeUndefined();
  });

  it("runs when it is larger than a broker's message", async () => {
    const filler = Array.from({ length: 700 }, (_, n) =>
      action('x', { id: `a${n}`, whenToUse: `${n}`.padEnd(4000, '届') }),
    );
    expect((await look(await publish(agentWith(...filler, action('last'))))).body.result).toEqual({
      path: '/echo/last',
    });
  });

  it('shows what changed, and rolls back without touching the draft', async () => {
    const id = await publish(agentWith(action('one'), action('x', { id: 'gone' })));
    const draft = agentWith(action('y', { id: 'added' }), action('two'));
    await admin.ok('PUT', `/v1/agents/${id}`, draft);
    const { differences } = await admin.ok('GET', `/v1/agents/${id}/diff`);
    expect(differences).toMatchObject([
      { path: 'actions[look].request.url', change: 'changed', before: `${echo}one`, after: `${echo}two` },
      { path: 'actions[gone]', change: 'removed' },
      { path: 'actions[added]', change: 'added' },
    ]);
    await admin.ok('POST', `/v1/agents/${id}/publish`);
    expect(await admin.ok('GET', `/v1/agents/${id}/diff?from=1&to=2`)).toEqual({ differences });

    expect(await admin.ok('POST', `/v1/agents/${id}/rollback`, { version: 1 })).toEqual({ version: 3 });
    await replicated();
    expect((await look(id)).body.result).toEqual({ path: '/echo/one' });
    expect(await admin.ok('GET', `/v1/agents/${id}`)).toMatchObject(draft);
    expect((await admin.ok('GET', `/v1/agents/${id}/versions`)).items.map(({ version }) => version)).toEqual([
      3, 2, 1,
    ]);
  });

  it('has a switch that stops one action, its waiting runs too, until it is resumed', async () => {
    const agent = agentWith(
      action('stoppable', { confirm: { enabled: true } }),
      action('other', { id: 'other' }),
    );
    const id = await publish(agent);
    const waiting = (await look(id)).body;
    await admin.ok('POST', `/v1/agents/${id}/actions/look/stop`);
    await publish(agent, id);
    expect((await look(id)).body.code).toBe('action_stopped');
    expect((await admin.ok('POST', `/v1/runs/${waiting.id}/confirm`)).error.code).toBe('action_stopped');
    expect((await admin.ok('POST', '/v1/runs', { agentId: id, actionId: 'other' })).status).toBe('completed');
    expect(api.requests('/echo/stoppable')).toEqual([]);

    await admin.ok('POST', `/v1/agents/${id}/actions/look/resume`);
    await replicated();
    expect((await look(id)).body.status).toBe('waiting');
  });

  it("does not carry out a deleted agent's waiting run when its id is used again", async () => {
    const id = await publish(agentWith(action('deleted', { confirm: { enabled: true } })));
    const waiting = (await look(id)).body;
    await admin.ok('DELETE', `/v1/agents/${id}`);
    await publish(agentWith(action('new')), id);
    expect((await admin.ok('POST', `/v1/runs/${waiting.id}/confirm`)).error.code).toBe('action_stopped');
    expect(api.requests('/echo/deleted')).toEqual([]);
  });

  it('stops when it is deleted, and never reuses a version number', async () => {
    const id = await publish(agentWith(action('one')));
    await admin.ok('DELETE', `/v1/agents/${id}`);
    await replicated();
    expect((await look(id)).body.code).toBe('not_published');
    await publish(agentWith(action('two')), id);
    expect((await admin.ok('GET', `/v1/agents/${id}`)).publishedVersion).toBe(2);
  });
});
