import { admin, eventually, faultPaths, publish, visitorOf } from '../harness/clients/client';
import { useBank } from '../harness/stand-ins/bank';

const bank = useBank();
const list = (query: string, account?: string) =>
  admin.ok('GET', `/v1/sessions?${query}`, undefined, account ? { 'wakil-account': account } : {});
const idsIn = ({ items }) => items.map(({ id }) => id);

it("finds an account's sessions, also one that it has left and one that was revoked", async () => {
  const agentId = await publish(bank.agent());
  const customer = () => bank.customer(agentId);
  const [ana, ben, left, revoked] = [await customer(), await customer(), await customer(), await customer()];
  await ben.logIn();
  for (const { logIn } of [ana, left, revoked]) await logIn({ user: ana.user });
  await left.post('logout');
  await admin.ok('DELETE', `/v1/sessions/${revoked.visitor.id}`);

  expect(idsIn(await list('', ana.user.toUpperCase()))).toEqual([left.visitor.id, ana.visitor.id]);
  const page = await list('withEnded=true&limit=2', ana.user);
  expect(page.items).toMatchObject([
    { id: revoked.visitor.id, agentId, ended: true },
    { id: left.visitor.id, loggedIn: false },
  ]);
  expect(await list(`withEnded=true&cursor=${page.next}`, ana.user)).toMatchObject({
    items: [{ id: ana.visitor.id, loggedIn: true }],
    next: null,
  });
  expect(idsIn(await list('agentId=another', ana.user))).toEqual([]);
  await admin.ok('POST', '/v1/sessions/erasures', { agentId, account: ana.user });
  expect(idsIn(await list('withEnded=true', ana.user))).toEqual([]);
});

it('finds a session and its runs by the end of its id, and lists a revoked one until it is erased', async () => {
  const request = { url: bank.api.on('/open', () => ({})) };
  const agentId = await publish({ actions: [{ id: 'read', type: 'http', name: 'Read', request }] });
  const [visitor, other] = [await visitorOf(agentId), await visitorOf(agentId)];
  const [run] = await Promise.all(
    [visitor, other].map((one) => one.ok('POST', '/v1/runs', { agentId, actionId: 'read' })),
  );
  for (const id of [visitor.id, visitor.id.slice(-8)]) {
    expect(idsIn(await list(`sessionId=${id}`))).toEqual([visitor.id]);
    await eventually(async () =>
      expect(idsIn(await admin.ok('GET', `/v1/audit/runs?sessionId=${id}`))).toEqual([run.id]),
    );
  }
  expect(faultPaths(await admin.call('GET', '/v1/sessions?sessionId=abc'))).toEqual(['sessionId']);

  const [{ createdAt }] = (await list(`sessionId=${visitor.id}`)).items;
  await admin.ok('DELETE', `/v1/sessions/${visitor.id}`);
  expect(idsIn(await list(`agentId=${agentId}`))).toEqual([other.id]);
  const [ended] = (await list(`withEnded=true&sessionId=${visitor.id.slice(-8)}`)).items;
  expect(ended).toMatchObject({ id: visitor.id, ended: true });
  expect(Date.parse(ended.createdAt)).toBeCloseTo(Date.parse(createdAt), -4);

  await admin.ok('POST', '/v1/sessions/erasures', { sessionId: visitor.id });
  expect(idsIn(await list(`agentId=${agentId}&withEnded=true`))).toEqual([other.id]);
  await eventually(async () => expect((await admin.ok('GET', `/v1/audit/runs/${run.id}`)).erased).toBe(true));
});
