import { useBank } from '../harness/stand-ins/bank';
import { nobody, publish } from '../harness/clients/client';

const bank = useBank();

describe("a visitor's session and runs", () => {
  it("give nothing, on any route, to another visitor, another agent's session or no token", async () => {
    const agent = bank.agent({ visible: ['name'], askable: [{ name: 'phone', type: 'string' }] });
    const [agentId, otherAgentId] = [await publish(agent), await publish(agent)];
    const [victim, neighbour, stranger] = [
      await bank.customer(agentId),
      await bank.customer(agentId),
      await bank.customer(otherAgentId),
    ];
    for (const { logIn } of [victim, neighbour, stranger]) await logIn();
    const [balance, transfer] = [await victim.run('balance'), await victim.run('transfer')];

    const bodies = {
      '/v1/runs': { agentId, actionId: 'balance', sessionId: victim.visitor.id },
      '/v1/sessions': { agentId },
      '/v1/sessions/links': { link: victim.visitor.id, form: 'context', args: { phone: '1' } },
      '/v1/channels/links/visit': { link: victim.visitor.id },
      '/v1/sessions/links/oauth': { link: victim.visitor.id },
      '/v1/sessions/{id}/login': { args: { user: neighbour.user, pass: 'marker-password' } },
      '/v1/sessions/{id}/context': { args: { phone: '1' } },
      '/v1/sessions/{id}/identify': { jwt: 'x' },
    };
    const { paths } = await nobody.ok('GET', '/openapi.json');
    const tries = Object.entries<object>(paths)
      .filter(([path]) => path.startsWith('/v1'))
      // Anybody may sign in as staff, and ask whether a page may embed an agent.
      .filter(([path]) => !/^\/v1\/(staff\/(sign-in|first-run)|sessions\/embeds)/.test(path))
      // The provider's pop-up is open to all, and its ticket is what lets a login finish.
      .filter(([path]) => !/^\/v1\/sessions\/oauth\/(start|callback|finish)/.test(path))
      // The page behind a chat's link is the same file for everybody.
      .filter(([path]) => path !== '/v1/channels/links/page')
      // A visitor may chat with their own agent. The tests of conversations show whose threads they reach.
      .filter(([path]) => !/^\/v1\/conversations\/\{agentId\}(\/threads|$)/.test(path))
      .flatMap(([path, item]) => Object.keys(item).map((method) => [method.toUpperCase(), path]));
    expect(tries.length).toBeGreaterThan(40);

    for (const [method, path] of tries) {
      for (const id of [victim.visitor.id, balance.id, transfer.id, agentId]) {
        for (const caller of [neighbour.visitor, stranger.visitor, nobody]) {
          const { status, text } = await caller.call(
            method,
            path.replace(/\{\w+\}/g, id) +
              (path.endsWith('/whatsapp')
                ? `?hub.mode=subscribe&hub.challenge=1&hub.verify_token=${id}`
                : ''),
            method === 'GET' ? undefined : (bodies[path] ?? {}),
          );
          expect([method, path, [401, 403, 404].includes(status), text.includes(victim.user)]).toEqual([
            method,
            path,
            true,
            false,
          ]);
        }
      }
    }
    expect((await stranger.visitor.call('POST', '/v1/runs', { agentId, actionId: 'balance' })).status).toBe(
      403,
    );
    expect([victim.sent('').length, await victim.isLoggedIn(), (await victim.read(transfer)).status]).toEqual(
      [1, true, 'waiting'],
    );
  });
});
