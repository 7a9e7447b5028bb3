import {
  admin,
  type Client,
  eventually,
  keyFor,
  publish,
  staffMember,
  unique,
} from '../harness/clients/client';
import { useCommand } from '../harness/clients/command';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const { wakil, write } = useCommand();
const publishing = { needsApproval: true };

let ana: Client & { id: string }, budi: Client & { id: string };
beforeAll(async () => {
  [ana, budi] = await Promise.all([staffMember('builder'), staffMember('builder')]);
});

function agentAt(id = unique('agent')) {
  const path = `/v1/agents/${id}`;
  async function waiting(reply: ReturnType<Client['call']>): Promise<string> {
    const { status, body } = await reply;
    expect([status, body]).toEqual([202, { requestId: expect.any(String) }]);
    return body.requestId;
  }
  return {
    id,
    path,
    async request(agent: object, by: Client = ana) {
      await by.ok('PUT', path, { name: 'Shop', ...agent });
      return waiting(by.call('POST', `${path}/publish`));
    },
    rollBack: (version: number) => waiting(ana.call('POST', `${path}/rollback`, { version })),
    approve: (requestId: string, by: Client = budi) =>
      by.call('POST', `${path}/publish-requests/${requestId}/approve`),
    requests: async (by: Client = budi) => (await by.ok('GET', `${path}/publish-requests`)).items,
    version: async () => (await admin.ok('GET', path)).publishedVersion,
  };
}

it('publishes exactly what a second person saw, and puts both on record', async () => {
  const agent = agentAt(await publish({ name: 'Shop', allowedHosts: undefined, greeting: 'Hi' }));
  const requestId = await agent.request({ publishing, greeting: 'Hello' });
  await ana.ok('PUT', agent.path, { name: 'Shop', publishing, greeting: 'Slipped in' });
  expect(await agent.requests()).toMatchObject([
    {
      id: requestId,
      requestedBy: `staff:${ana.id}`,
      mayApprove: true,
      differences: [
        { path: 'greeting', before: 'Hi', after: 'Hello' },
        { path: 'publishing', change: 'added' },
      ],
    },
  ]);
  expect(await agent.version()).toBe(1);
  const replies = await Promise.all([agent.approve(requestId), agent.approve(requestId)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  const [actor, approvedBy] = [`staff:${ana.id}`, `staff:${budi.id}`];
  expect(await ana.ok('GET', `${agent.path}/versions/2`)).toMatchObject({
    publishedBy: actor,
    approvedBy,
    agent: { greeting: 'Hello' },
  });
  await eventually(async () => {
    const { items } = await admin.ok('GET', `/v1/audit/entries?agentId=${agent.id}`);
    expect(items.filter(({ data }) => data.requestId === requestId)).toMatchObject([
      { type: 'wakil.config.published', data: { actor, approvedBy, version: 2 } },
      { type: 'wakil.config.publish_approved', data: { actor: approvedBy } },
      { type: 'wakil.config.publish_requested', data: { actor } },
    ]);
  });
});

it('takes no key as a second person, and nobody who asked by a key of their making', async () => {
  const [agent, boss] = [agentAt(), await staffMember('admin')];
  const refusal = async (requestId: string, by: Client) =>
    (await agent.approve(requestId, by)).body.reason.code;
  const ownKey = await keyFor('admin', [], boss);
  const own = await agent.request({ publishing }, boss);
  expect([await refusal(own, boss), await refusal(own, ownKey)]).toEqual([
    'publishing.own_request',
    'publishing.needs_person',
  ]);
  const byKey = await agent.request({ publishing }, await keyFor('builder', [], ownKey));
  expect([await refusal(byKey, boss), await refusal(own, budi)]).toEqual([
    'publishing.own_request',
    'publishing.no_such_request',
  ]);
  expect(await agent.requests(boss)).toMatchObject([{ mayApprove: false }]);
  expect((await agent.approve(byKey)).body).toEqual({ version: 1 });
});

it('holds for a rollback, for switching it off, and for an agent that is deleted and made again', async () => {
  const agent = agentAt(await publish({}));
  await agent.approve(await agent.request({ publishing }));
  const rollback = await agent.rollBack(1);
  expect(await agent.requests()).toMatchObject([{ rollbackTo: 1 }]);
  await budi.ok('POST', `${agent.path}/publish-requests/${rollback}/reject`);
  expect([(await agent.approve(rollback)).status, await agent.requests()]).toEqual([409, []]);

  const beforeDeleting = await agent.request({});
  await ana.ok('DELETE', agent.path);
  const anew = await agent.request({});
  expect([(await agent.approve(beforeDeleting)).status, await agent.version()]).toEqual([409, undefined]);
  await agent.approve(anew);
  await ana.ok('PUT', agent.path, { name: 'Changed' });
  expect(await ana.ok('POST', `${agent.path}/publish`)).toEqual({ version: 4 });
});

it("shows a live source's request, and refuses once that has changed", async () => {
  const [agent, source] = [agentAt(), unique('source')];
  const save = (path: string) =>
    ana.ok('PUT', `/v1/knowledge/${source}`, {
      name: 'Live',
      request: { url: `${api.origin}/${path}/<id>` },
    });
  await save('shown');
  const requestId = await agent.request({
    publishing,
    actions: [{ id: 'find', type: 'knowledge', name: 'Find', sources: [source] }],
  });
  expect(JSON.stringify(await agent.requests())).toContain('/shown/');
  await save('unseen');
  expect((await agent.approve(requestId)).body.reason.code).toBe('publishing.source_changed');
});

it('makes `wakil apply --publish` ask, once however often it is run', async () => {
  const agent = agentAt();
  write(`agents/${agent.id}.json`, { name: 'Shop', publishing });
  expect(await wakil('apply --publish')).toMatchObject({
    code: 0,
    out: expect.stringContaining('a second person must approve'),
  });
  const [{ id }] = await agent.requests();
  expect(JSON.parse((await wakil('apply --publish --json')).out).items).toMatchObject([{ requestId: id }]);
  expect((await agent.approve(id)).body).toEqual({ version: 1 });
});
