import { admin, Client, nobody, publish, unique, visitorOf } from '../harness/clients/client';

const [SHOP, BANK, HIDDEN] = ['shop', 'bank', 'hidden'].map((name) => `https://${unique(name)}.example`);
const embedded = (origin: string) => ({ allowedOrigins: [`${origin}/`], embed: { published: true } });
const outcome = ({ status, headers }) => [status, headers.get('access-control-allow-origin')];
const preflight = async (origin: string, method: string, path: string) =>
  outcome(await nobody.call('OPTIONS', path, undefined, { origin, 'access-control-request-method': method }));
const read = async (client: Client, origin: string, path: string) =>
  outcome(await client.call('GET', path, undefined, { origin }));

let shop: string;
beforeAll(async () => {
  shop = await publish({ ...embedded(SHOP), name: 'Toko', language: 'id' });
  await publish(embedded(BANK));
  await publish({ allowedOrigins: [HIDDEN] });
});

describe('a preflight', () => {
  it.each([
    ['POST', '/v1/sessions'],
    ['POST', '/v1/sessions/x/login'],
    ['GET', '/v1/runs/x?y=1'],
  ])('for %s %s passes only from the origin of an embedded agent', async (method, path) => {
    expect(await preflight(SHOP, method, path)).toEqual([204, SHOP]);
    for (const origin of [HIDDEN, 'null', `${SHOP}.other.example`])
      expect(await preflight(origin, method, path)).toEqual([403, null]);
  });

  it.each([
    ['GET', '/v1/sessions'],
    ['DELETE', '/v1/sessions/x'],
    ['PUT', '/v1/agents/x'],
    ['POST', '/v1/knowledge/search'],
  ])('for %s %s never passes', async (method, path) => {
    expect(await preflight(SHOP, method, path)).toEqual([404, null]);
  });
});

describe('a page', () => {
  it("reads replies and problems of a visitor's routes, and of no others", async () => {
    const visitor = await visitorOf(shop);
    expect(await read(visitor, SHOP, `/v1/sessions/${visitor.id}`)).toEqual([200, SHOP]);
    expect(await read(new Client('wks_unknown'), SHOP, '/v1/runs/x')).toEqual([401, SHOP]);
    expect(await read(admin, SHOP, '/v1/agents')).toEqual([200, null]);
  });

  it("cannot use another agent's session, nor one whose embed was withdrawn", async () => {
    const agentId = await publish(embedded(SHOP));
    const visitor = await visitorOf(agentId);
    const statuses = (origin: string) =>
      Promise.all(
        [`/v1/sessions/${visitor.id}`, '/v1/runs/x'].map(
          async (path) => (await read(visitor, origin, path))[0],
        ),
      );
    expect(await statuses(SHOP)).toEqual([200, 404]);
    expect(await statuses(BANK)).toEqual([403, 403]);
    await publish({ allowedOrigins: [SHOP] }, agentId);
    expect(await statuses(SHOP)).toEqual([403, 403]);
    await visitor.ok('GET', `/v1/sessions/${visitor.id}`);
  });

  it('learns the name and language of an agent that it may show, and nothing of others', async () => {
    const ask = (agentId: string, origin: string) =>
      nobody.call('GET', `/v1/sessions/embeds/${agentId}?origin=${origin}`, undefined, { origin });
    const allowed = await ask(shop, SHOP);
    expect([outcome(allowed), allowed.body]).toEqual([[200, SHOP], { name: 'Toko', language: 'id' }]);
    const [elsewhere, unknown] = [await ask(shop, BANK), await ask('none', BANK)];
    expect([elsewhere.status, elsewhere.body]).toEqual([404, unknown.body]);
  });
});
