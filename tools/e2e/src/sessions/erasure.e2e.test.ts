import { SignJWT } from 'jose';
import { useBank } from '../harness/stand-ins/bank';
import { admin, eventually, publish, storeSecret, visitorOf } from '../harness/clients/client';

const bank = useBank();
const erase = (visitor: object) => admin.call('POST', '/v1/sessions/erasures', visitor);

const expectErased = ({ id }, status = 'completed') =>
  eventually(async () => {
    const logged = await admin.ok('GET', `/v1/audit/runs/${id}`);
    expect([logged.status, logged.erased, logged.args, logged.result]).toEqual([
      status,
      true,
      undefined,
      undefined,
    ]);
    expect(logged.timeline.filter(({ confirmation }) => confirmation)).toEqual([]);
    expect((await admin.call('GET', `/v1/runs/${id}`)).status).toBe(404);
  });

describe('erasing a visitor', () => {
  let agentId;
  beforeAll(async () => void (agentId = await publish(bank.agent())));

  it("by account reaches all their sessions and runs, and nobody else's", async () => {
    const [ana, other] = [await bank.customer(agentId), await bank.customer(agentId)];
    await Promise.all([ana.logIn(), other.logIn()]);
    const [earlier, others] = [await ana.run('balance'), await other.run('balance')];
    await ana.post('logout');
    const again = await visitorOf(agentId);
    await again.ok('POST', `/v1/sessions/${again.id}/login`, {
      args: { user: ana.user, pass: 'marker-password' },
    });
    const waiting = await again.ok('POST', '/v1/runs', { agentId, actionId: 'transfer' });

    const { body } = await erase({ agentId, account: ` ${ana.user.toUpperCase()}` });
    expect(body.sessionIds).toEqual([ana.visitor.id, again.id]);
    await expectErased(earlier);
    await expectErased(waiting, 'cancelled');
    expect(ana.sent('transfer')).toEqual([]);
    expect((await again.call('GET', `/v1/sessions/${again.id}`)).status).toBe(401);
    expect((await erase({ agentId, account: ana.user })).body.sessionIds).toEqual([]);

    expect(await other.read(others)).toEqual(others);
    expect((await admin.ok('GET', `/v1/audit/runs/${others.id}`)).result).toEqual(others.result);
    expect((await admin.ok('POST', '/v1/audit/verify', {})).findings).toEqual([]);
  });

  it('by session also works once it was revoked', async () => {
    const { visitor, logIn, run } = await bank.customer(agentId);
    await logIn();
    const done = await run('balance');
    await admin.ok('DELETE', `/v1/sessions/${visitor.id}`);
    expect((await erase({ sessionId: visitor.id })).body).toEqual({ sessionIds: [visitor.id] });
    await expectErased(done);
    expect((await erase({ sessionId: visitor.id })).body.detail).toContain('give its agentId too');
  });

  it("by the subject of the site's JWT", async () => {
    const key = 'k'.repeat(40);
    const id = await publish({
      context: { identity: { secret: await storeSecret(key), claims: { user_id: '$.sub' } } },
    });
    const visitor = await visitorOf(id);
    const jwt = await new SignJWT({ sub: 'u-1' })
      .setProtectedHeader({ alg: 'HS256' })
      .setExpirationTime('5m')
      .sign(Buffer.from(key));
    await visitor.ok('POST', `/v1/sessions/${visitor.id}/identify`, { jwt });
    await visitor.ok('POST', `/v1/sessions/${visitor.id}/logout`);
    expect((await erase({ agentId: id, subject: 'u-2' })).body.sessionIds).toEqual([]);
    expect((await erase({ agentId: id, subject: 'u-1' })).body.sessionIds).toEqual([visitor.id]);
  });

  it('needs one way of naming them', async () => {
    for (const body of [{ agentId }, { account: 'a' }, { agentId, account: 'a', subject: 'b' }])
      expect((await erase(body)).status).toBe(400);
  });
});
