import { Webhook } from 'standardwebhooks';
import { ask, chatOf, flow, previewOf, tell } from '../harness/clients/chat';
import { admin, eventually, faultPaths, keyFor, publish, unique, visitorOf } from '../harness/clients/client';
import { type Handler, type Received, useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const paths: string[] = [];
let agentId: string;

beforeAll(async () => {
  const url = api.on('/order', () => ({ address: 'marker-result' }));
  const args = [{ name: 'note', type: 'string' }];
  agentId = await publish({
    actions: [
      { id: 'order', type: 'http', name: 'Order', args, request: { url: `${url}?note={{args.note}}` } },
    ],
    ...flow(ask('act'), { id: 'act', type: 'action', action: 'order', next: 'done' }, tell('done', 'Done')),
  });
});
afterEach(() => Promise.all(paths.splice(0).map((path) => admin.call('DELETE', path))));

const run = async (): Promise<string> =>
  (await admin.ok('POST', '/v1/runs', { agentId, actionId: 'order', args: { note: 'marker-argument' } })).id;
const runs = (count: number) => Promise.all(Array.from({ length: count }, run));
const verified = (secret: string, { body, headers }: Received): any =>
  new Webhook(secret).verify(body, headers as Record<string, string>);
const answering =
  (status: () => number, headers = {}): Handler =>
  (_, response) =>
    response.writeHead(status(), headers).end('marker-reply');

/** A webhook for this file's agent, with a receiver of its own. */
async function subscribe(handler: Handler = () => ({}), more = {}) {
  // On a cluster the log may lag, and an earlier test's runs would count as new.
  await eventually(async () => {
    const { items } = await admin.ok('GET', `/v1/audit/runs?agentId=${agentId}&limit=1000`);
    expect(items.filter(({ status }) => status === 'completed')).toHaveLength(api.requests('/order').length);
  });
  const id = unique('hook');
  const path = `/v1/webhooks/${id}`;
  const body = {
    url: `${api.on(`/${id}`, handler)}?token=marker-token`,
    types: ['wakil.run.completed'],
    agents: [agentId],
    ...more,
  };
  const { secret } = await admin.ok('PUT', path, body);
  paths.push(path);
  const requests = () => api.requests(`/${id}`);
  const events = () => requests().map((request) => verified(secret, request));
  const history = async (query = '') =>
    (await admin.ok('GET', `${path}/deliveries?limit=1000&${query}`)).items;
  return {
    id,
    path,
    body,
    secret,
    requests,
    events,
    history,
    read: () => admin.ok('GET', path),
    gets: (subjects: string[]) =>
      eventually(async () =>
        expect((await history('status=delivered')).map(({ subject }) => subject).sort()).toEqual(
          [...subjects].sort(),
        ),
      ),
  };
}

const logOf = async (id: string) =>
  (await admin.ok('GET', `/v1/audit/entries?subject=webhook/${id}`)).items.reverse();

describe('a webhook', () => {
  it('gets the public part of each new event once, signed, and shows its secret once', async () => {
    const hook = await subscribe();
    const ids = await runs(40);
    await hook.gets(ids);
    expect(hook.requests()).toHaveLength(40);
    const [[event], [request]] = [hook.events(), hook.requests()];
    const [entry] = (await admin.ok('GET', `/v1/audit/events?subject=${event.subject}&type=${event.type}`))
      .items;
    expect(event).toEqual({ ...entry, timestamp: entry.time });
    expect(request).toMatchObject({
      url: `/${hook.id}?token=marker-token`,
      headers: { 'webhook-id': event.id },
    });
    expect(request.body).not.toContain('marker');

    const replies = [
      await admin.ok('PUT', hook.path, hook.body),
      await hook.read(),
      await admin.ok('GET', '/v1/webhooks'),
    ];
    expect(JSON.stringify(replies)).not.toContain('whsec_');
    expect(replies[1]).toMatchObject({ ...hook.body, status: 'active', pending: 0, failed: 0 });
  });

  it('takes wildcards, and gets previews only if it asks, marked', async () => {
    const real = await subscribe(undefined, { types: ['wakil.run.*'] });
    const all = await subscribe(undefined, { types: ['*'], previews: true });
    await previewOf(agentId).say('hi');
    await eventually(() => {
      const previewed = all.events().filter(({ preview }) => preview);
      expect(previewed.map(({ type }) => type)).toEqual(
        expect.arrayContaining(['wakil.run.completed', 'wakil.conversation.turn_taken']),
      );
    });
    const id = await run();
    await eventually(() => expect(real.events().map(({ subject }) => subject)).toContain(id));
    expect(
      real.events().filter(({ type, data }) => !type.startsWith('wakil.run.') || !data.agentVersion),
    ).toEqual([]);
    expect(all.events().filter(({ data }) => data.agentId !== agentId)).toEqual([]);
  });

  it('is for admins, and names what is wrong with it', async () => {
    const path = `/v1/webhooks/${unique('hook')}`;
    // This file's own server, under a name that is not exempt.
    const url = api.origin.replace('http://127.0.0.1', 'https://[::ffff:127.0.0.1]');
    const refused = await admin.call('PUT', path, {
      url,
      types: ['wakil.run.*', 'wakil.run.complete', 'run'],
    });
    expect(faultPaths(refused)).toEqual(['url', 'types[1]', 'types[2]']);
    expect(refused.body.errors[1].message).toMatch(/^wakil.run.complete is not .*wakil.run.completed/);
    expect(faultPaths(await admin.call('PUT', path, { url: api.origin, types: [] }))).toEqual(['types']);
    expect((await admin.call('GET', path)).status).toBe(404);
    expect(
      (await (await keyFor('builder')).call('PUT', path, { url: api.origin, types: ['*'] })).status,
    ).toBe(403);
    expect((await (await keyFor('auditor')).call('GET', '/v1/webhooks')).status).toBe(403);

    const hook = await subscribe();
    expect((await admin.call('PUT', `${hook.path}?ifRevision=none`, hook.body)).status).toBe(409);
    for (const id of ['x', crypto.randomUUID()])
      expect((await admin.call('POST', `${hook.path}/deliveries/${id}/replay`)).status).toBe(404);
  });

  it('retries a refused event under the same id, while the others go on', async () => {
    let refusedId: unknown;
    let isMended = false;
    const hook = await subscribe(({ headers }, response) => {
      refusedId ??= headers['webhook-id'];
      return response.writeHead(headers['webhook-id'] === refusedId && !isMended ? 422 : 204).end();
    });
    const first = await run();
    await eventually(async () =>
      expect(await hook.history()).toMatchObject([{ status: 'pending', httpStatus: 422 }]),
    );
    const others = await runs(3);
    await hook.gets(others);
    isMended = true;
    await hook.gets([first, ...others]);
    const tries = hook.requests().filter(({ headers }) => headers['webhook-id'] === refusedId);
    expect(new Set(tries.map(({ body }) => body)).size).toBe(1);
    expect((await hook.history()).at(-1)).toMatchObject({
      id: refusedId,
      attempts: tries.length,
      httpStatus: 204,
    });
  });

  it('holds up no other when its receiver hangs or is down, and catches up afterwards', async () => {
    let status = 500;
    const hanging = await subscribe(() => undefined);
    const down = await subscribe(answering(() => status));
    const well = await subscribe();
    const ids = await runs(60);
    await well.gets(ids);
    expect(hanging.requests().length).toBeGreaterThan(0);
    expect(await hanging.history('status=delivered')).toEqual([]);
    const auditor = await keyFor('auditor');
    await eventually(async () => {
      const { text } = await auditor.call('GET', '/metrics');
      const gauge = (name: string) =>
        Number(new RegExp(`wakil_webhook_${name}{.*${down.id}.*} (.*)`).exec(text)![1]);
      expect(gauge('failures_in_a_row')).toBeGreaterThanOrEqual(50);
      expect(gauge('backlog_seconds')).toBeGreaterThan(0);
    });
    status = 200;
    await admin.ok('POST', `${down.path}/resume`);
    await down.gets(ids);
  });

  it('sends nothing for as long as Retry-After says, and keeps that backlog in the log', async () => {
    const well = await subscribe();
    const busy = await subscribe(answering(() => 429, { 'retry-after': '3600' }));
    await run();
    await eventually(async () =>
      expect(await busy.history()).toMatchObject([{ attempts: 1, httpStatus: 429 }]),
    );
    const ids = await runs(3);
    await eventually(() =>
      expect(well.events().map(({ subject }) => subject)).toEqual(expect.arrayContaining(ids)),
    );
    const [waiting, ...others] = await busy.history();
    expect(Date.parse(waiting.nextAttemptAt) - Date.parse(waiting.lastAttemptAt)).toBe(3_600_000);
    expect([busy.requests().length, others]).toEqual([1, []]);
  });

  it('is disabled by a 410, and loses nothing by that or by a pause', async () => {
    let status = 410;
    const hook = await subscribe(answering(() => status));
    const gone = await run();
    await eventually(async () => expect(await hook.read()).toMatchObject({ status: 'disabled', failed: 1 }));
    expect(JSON.stringify(await hook.history())).not.toContain('marker');
    status = 200;
    const whileDisabled = await run();
    await admin.ok('POST', `${hook.path}/resume`);
    await hook.gets([whileDisabled]);

    await admin.ok('POST', `${hook.path}/pause`);
    const whilePaused = await run();
    expect(await admin.ok('POST', `${hook.path}/replay`)).toEqual({ count: 1 });
    expect(await admin.ok('PUT', hook.path, hook.body)).toMatchObject({
      status: 'paused',
      failed: 0,
      pending: 1,
    });
    expect(hook.requests()).toHaveLength(2);
    await admin.ok('POST', `${hook.path}/resume`);
    await hook.gets([gone, whileDisabled, whilePaused]);

    const [{ id }] = await hook.history();
    await admin.ok('POST', `${hook.path}/deliveries/${id}/replay`);
    await eventually(async () =>
      expect((await hook.history())[0]).toMatchObject({ status: 'delivered', attempts: 2 }),
    );
    await admin.ok('DELETE', hook.path);
    await eventually(async () =>
      expect((await logOf(hook.id)).map(({ type }) => type.split('.')[2]).join(' ')).toBe(
        'saved stopped resumed stopped replayed saved resumed replayed deleted',
      ),
    );
    expect(JSON.stringify(await logOf(hook.id))).not.toMatch(/marker|whsec_/);
    await admin.ok('PUT', hook.path, hook.body);
    expect(await hook.history()).toEqual([]);
  });

  it('neither sends nor replays the events of an erased visitor, and sends the erasure', async () => {
    const hook = await subscribe(undefined, { types: ['*'] });
    const [erased, other] = await Promise.all([visitorOf(agentId), visitorOf(agentId)]);
    const typesOf = ({ id }: { id: string }) =>
      hook.events().flatMap(({ type, data }) => (data.sessionId === id ? type : []));
    await eventually(async () =>
      expect(await hook.history(`status=delivered`)).toEqual(
        expect.arrayContaining([erased, other].map(({ id }) => expect.objectContaining({ subject: id }))),
      ),
    );
    const opened = (await hook.history()).find(({ subject }) => subject === erased.id);
    await admin.ok('POST', `${hook.path}/pause`);
    for (const visitor of [erased, other]) await chatOf(visitor, agentId).say('hi');
    await admin.ok('POST', '/v1/sessions/erasures', { sessionId: erased.id });
    await eventually(async () =>
      expect(
        (await admin.ok('GET', `/v1/audit/events?subject=${erased.id}&type=wakil.session.erased`)).items,
      ).toHaveLength(1),
    );
    await admin.ok('POST', `${hook.path}/deliveries/${opened.id}/replay`);
    await admin.ok('POST', `${hook.path}/resume`);
    await eventually(async () => {
      expect(typesOf(other)).toEqual(
        expect.arrayContaining(['wakil.run.completed', 'wakil.conversation.turn_taken']),
      );
      expect((await hook.history('status=withheld')).map(({ type }) => type)).toEqual(
        expect.arrayContaining([
          'wakil.session.opened',
          'wakil.run.completed',
          'wakil.conversation.turn_taken',
        ]),
      );
      expect(typesOf(erased)).toEqual(['wakil.session.opened', 'wakil.session.erased']);
    });
    expect(await hook.read()).toMatchObject({ failed: 0 });
  });

  it("does not take the Test of an action for an event of the agent that has the action's id", async () => {
    const hook = await subscribe(undefined, { types: ['wakil.config.tested', 'wakil.run.completed'] });
    const request = { url: api.on('/tested', () => ({})) };
    await admin.ok('POST', '/v1/agents/test', {
      action: { id: agentId, type: 'http', name: 'Other', request },
    });
    await eventually(async () =>
      expect((await admin.ok('GET', `/v1/audit/entries?subject=action/${agentId}`)).items).toHaveLength(1),
    );
    await hook.gets([await run()]);
    expect(await hook.history()).toHaveLength(1);
  });

  it('signs with both secrets after a rotation', async () => {
    const hook = await subscribe();
    const { secret } = await admin.ok('POST', `${hook.path}/rotate`);
    const test = await admin.ok('POST', `${hook.path}/test`);
    expect(test).toMatchObject({ status: 'delivered', httpStatus: 200, attempts: 1 });
    expect(secret).not.toBe(hook.secret);
    for (const key of [secret, hook.secret])
      expect(verified(key, hook.requests()[0])).toMatchObject({ id: test.id, type: 'wakil.config.tested' });
    await eventually(async () => expect((await logOf(hook.id)).at(-1).id).toBe(test.id));
  });

  it('follows no redirect', async () => {
    const location = api.on('/moved', () => ({}));
    const hook = await subscribe(answering(() => 307, { location }));
    const test = () => admin.ok('POST', `${hook.path}/test`);
    expect(await test()).toMatchObject({
      status: 'failed',
      httpStatus: 307,
      error: expect.stringContaining('redirect'),
      reason: { code: 'webhook.redirected', params: { status: 307 } },
    });
    expect(api.requests('/moved')).toEqual([]);
  });
});
